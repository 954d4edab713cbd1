import "./VirtualList.css";
import {
  createContext,
  memo,
  type PointerEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { followDrag } from "../platform/browser/drag";
import { jumpTo, scrollToMiddle } from "../platform/browser/viewport";
import { tabOutOfList } from "./tabOutOfList";
import { type DropSide, dropSideOf, useDragReorder } from "./useDragReorder";
import { useListKeys } from "./useListKeys";
import { useRange } from "./useVisibleRange";

/** What stands at one index. */
export interface Cell {
  key: string;
  content: ReactNode;
}

interface Props {
  label: string;
  /** Its style sets `--row`, the height of every row, and for a grid `--columns`. */
  className: string;
  count: number;
  cell: (index: number) => Cell | undefined;

  /** Which cells are about to be asked for. */
  onRange?: (first: number, count: number) => void;
  /** A cell was dropped above the one that has this index now. */
  onDrop?: (key: string, above: number) => void;
  /** A cell to bring to the middle of the screen, and what to call once that is done. With `isAtTop`, it goes to the top instead. */
  centre?: { index: number; isAtTop?: boolean; done: () => void };
}

/** Starts to drag the cell that it is in. */
export const GripContext = createContext<((event: PointerEvent) => void) | undefined>(undefined);

interface Drag {
  index: number;
  /** It stays on the page however far the list scrolls. */
  cell: Cell;
  /** In rows. */
  distance: number;
}

/** A list or a grid of any length on the page, of which only the cells near the screen are drawn. */
export function VirtualList({ label, className, count, cell, onRange, onDrop, centre }: Props): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const { first, end, columns } = useRange(list, count);
  const [drag, setDrag] = useState<Drag>();
  const cellAt = useCells(cell, first, end);
  const rows = Math.ceil(count / columns);
  const rowHeight = (): number => (list.current?.getBoundingClientRect().height ?? 0) / rows;

  const reveal = (index: number): unknown =>
    list.current && jumpTo(list.current, Math.floor(index / columns) * rowHeight());
  const reorder = useDragReorder((index) => cellAt(index)?.key, onDrop);
  const moveFocus = useListKeys({ element: list, count, columns, rowHeight, reveal });

  useLayoutEffect(() => onRange?.(first, end - first), [onRange, first, end]);
  useEffect(() => {
    if (!centre || !list.current) return;
    const row = Math.floor(centre.index / columns);
    if (centre.isAtTop) jumpTo(list.current, row * rowHeight());
    else scrollToMiddle(list.current, (row + 0.5) * rowHeight());
    centre.done();
  });

  const targetOf = (index: number, distance: number): number =>
    Math.min(Math.max(index + Math.round(distance), 0), count - 1);

  function grip(index: number, gripped: Cell, event: PointerEvent): void {
    if (event.button !== 0) return;
    const height = rowHeight();
    followDrag(
      event.clientY,
      (pixels) => setDrag({ index, cell: gripped, distance: pixels / height }),
      (pixels = 0) => {
        const target = targetOf(index, pixels / height);
        setDrag(undefined);
        if (target !== index) onDrop?.(gripped.key, target > index ? target + 1 : target);
      },
    );
  }

  const latestGrip = useRef(grip);
  latestGrip.current = grip;
  const onGrip = useCallback<typeof grip>((...values) => latestGrip.current(...values), []);

  /** The others make way for the one that is dragged. */
  function rowOf(index: number): number {
    if (!drag) return Math.floor(index / columns);
    if (index === drag.index) return Math.min(Math.max(index + drag.distance, 0), count - 1);
    const closedUp = index > drag.index ? index - 1 : index;
    return closedUp >= targetOf(drag.index, drag.distance) ? closedUp + 1 : closedUp;
  }

  const near = Array.from({ length: end - first }, (_, place) => first + place);
  const indexes = drag && !near.includes(drag.index) ? [...near, drag.index] : near;
  return (
    <div className={`virtual ${className}`}>
      <span tabIndex={-1} />
      <ul
        ref={list}
        aria-label={label}
        data-dragging={Boolean(drag)}
        data-rows={rows}
        {...reorder.attributes}
        tabIndex={-1}
        style={{ height: `calc(${rows} * var(--row))` }}
        onKeyDown={(event) => (event.key === "Tab" ? tabOutOfList(event) : moveFocus(event))}
      >
        {indexes.map((index) => {
          const shown = index === drag?.index ? drag.cell : cellAt(index);
          return (
            shown && (
              <Item
                key={shown.key}
                cell={shown}
                index={index}
                count={count}
                row={rowOf(index)}
                columns={columns}
                isDragged={index === drag?.index}
                dropSide={dropSideOf(index, count, reorder.above)}
                onGrip={onDrop && onGrip}
              />
            )
          );
        })}
      </ul>
      <span tabIndex={-1} />
    </div>
  );
}

interface ItemProps {
  cell: Cell;
  index: number;
  count: number;
  row: number;
  columns: number;
  isDragged: boolean;
  dropSide: DropSide | undefined;
  onGrip: ((index: number, cell: Cell, event: PointerEvent) => void) | undefined;
}

const Item = memo(function Item({
  cell,
  index,
  count,
  row,
  columns,
  isDragged,
  dropSide,
  onGrip,
}: ItemProps): JSX.Element {
  const latest = useRef({ index, cell });
  latest.current = { index, cell };
  const grip = useMemo(
    () => onGrip && ((event: PointerEvent) => onGrip(latest.current.index, latest.current.cell, event)),
    [onGrip],
  );
  // A custom property here would be inherited, and have every element within styled again at each change.
  const style = { top: `calc(${row} * var(--row))`, left: `${(100 * (index % columns)) / columns}%` };
  return (
    <li
      aria-posinset={index + 1}
      aria-setsize={count}
      data-dragged={isDragged}
      data-drop={dropSide}
      style={style}
    >
      <GripContext.Provider value={grip}>{cell.content}</GripContext.Provider>
    </li>
  );
});

/** Gives the same cells for as long as they stay near, so that scrolling draws only the new ones. */
function useCells(cell: Props["cell"], first: number, end: number): Props["cell"] {
  const { known } = useMemo(() => ({ cell, known: new Map<number, Cell | undefined>() }), [cell]);
  for (const index of known.keys()) if (index < first || index >= end) known.delete(index);
  return (index) => {
    if (!known.has(index)) known.set(index, cell(index));
    return known.get(index);
  };
}

/** The cells of a list that is all at hand. */
export function cellsOf<Element>(
  elements: Element[],
  cell: (element: Element, index: number) => Cell,
): Pick<Props, "count" | "cell"> {
  return {
    count: elements.length,
    cell: (index) => {
      const element = elements[index];
      return element && cell(element, index);
    },
  };
}
