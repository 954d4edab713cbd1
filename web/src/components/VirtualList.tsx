import "./VirtualList.css";
import {
  type CSSProperties,
  createContext,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { followDrag } from "../adapters/drag";
import { nearPart, scrollToMiddle, watchPlace } from "../adapters/viewport";
import { followArrows } from "../arrows";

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
  /** A cell to bring to the middle of the screen, and what to call once that is done. */
  centre?: { index: number; done: () => void };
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
  const rows = Math.ceil(count / columns);
  const rowHeight = (): number => (list.current?.getBoundingClientRect().height ?? 0) / rows;

  useLayoutEffect(() => onRange?.(first, end - first), [onRange, first, end]);
  useEffect(() => {
    if (!centre || !list.current) return;
    scrollToMiddle(list.current, (centre.index + 0.5) * rowHeight());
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
      <ul
        ref={list}
        aria-label={label}
        data-dragging={Boolean(drag)}
        style={{ "--rows": rows } as CSSProperties}
        onKeyDown={(event) => event.altKey || followArrows(event, "ArrowUp", "ArrowDown", ".row-main")}
      >
        {indexes.map((index) => {
          const shown = index === drag?.index ? drag.cell : cell(index);
          return (
            shown && (
              <li
                key={shown.key}
                aria-posinset={index + 1}
                aria-setsize={count}
                data-dragged={index === drag?.index}
                style={{ "--at-row": rowOf(index), "--at-column": index % columns } as CSSProperties}
              >
                <GripContext.Provider value={onDrop && ((event) => grip(index, shown, event))}>
                  {shown.content}
                </GripContext.Provider>
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}

/** Ranges move by this many rows at a time, so that most steps of a scroll redraw nothing. */
const stride = 4;
/** A list this short is drawn whole, so that a screen reader and the browser's Find have all of it. */
const shortLength = 50;

function useRange(
  list: { current: HTMLElement | null },
  count: number,
): { first: number; end: number; columns: number } {
  const [range, setRange] = useState({ first: 0, end: 0, columns: 1 });
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const measure = (): void => {
      const style = getComputedStyle(element);
      const columns = Number(style.getPropertyValue("--columns")) || 1;
      const height = element.getBoundingClientRect().height / Number(style.getPropertyValue("--rows")) || 1;
      const { from, to } = nearPart(element);
      const index = (strides: number): number => Math.min(Math.max(strides * stride * columns, 0), count);
      // The Tab key needs something to land on, however far down the page the list starts.
      const [first, end] =
        count <= shortLength
          ? [0, count]
          : [index(Math.floor(from / height / stride)), index(Math.max(Math.ceil(to / height / stride), 1))];
      setRange((old) =>
        old.first === first && old.end === end && old.columns === columns ? old : { first, end, columns },
      );
    };
    measure();
    return watchPlace(element, measure);
  }, [list, count]);
  return { ...range, first: Math.min(range.first, count), end: Math.min(range.end, count) };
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
