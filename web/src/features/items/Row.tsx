import "./Row.css";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useContext, useId, useRef } from "react";
import { IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { common } from "../../ui/strings";
import { GripContext } from "../../ui/VirtualList";
import { AvailabilityMark } from "../downloads/Availability";
import type { Availability } from "../downloads/adapters/storedLookup";
import { useDragSource } from "../dragging/useDragSource";
import { SelectionMark } from "../selection/SelectionMark";
import { selectAllByKey } from "../selection/selectAllByKey";
import type { Selectable } from "../selection/useSelection";
import { useMenu } from "./Menu";
import type { MenuContents } from "./menuContents";
import { t } from "./strings";
import { useSwipe } from "./useSwipe";

/** What can be done to a row where it stands. */
export interface RowEdits {
  remove: { label: string; run: () => void };
  /** One place up (-1) or down (1), in a list whose order is the listener's. */
  step?: (direction: number) => void;
}

export interface RowProps {
  title: string;
  /** Drawn in place of the title, which is still what a screen reader says. */
  shortTitle?: string;
  detail?: string;
  /** A line between the two. */
  subtitle?: string;
  /** A cover or a number. */
  leading: ReactNode;
  /** Stands at the end of the title's button. */
  note?: ReactNode;
  /** A button of its own, after the title's. */
  accessory?: ReactNode;
  isCurrent?: boolean;
  availability?: Availability;
  isExpanded?: boolean;
  selectable?: Selectable;
  className?: string;
  onTap: () => void;
  menu?: MenuContents;
  edits?: RowEdits;
}

/**
 * One line of a list. Each gesture has its equivalents:
 * a press is also a right click, the menu key and the More button; a swipe is also the Delete key and the menu;
 * a drag is also Alt with an arrow key, and the menu.
 */
export function Row(props: RowProps): JSX.Element {
  const {
    title,
    detail,
    leading,
    note,
    accessory,
    isCurrent,
    availability,
    isExpanded,
    selectable,
    shortTitle,
    subtitle,
    className = "",
    onTap,
  } = props;
  const isSelected = selectable?.isSelected;
  const { menu, edits } = isSelected === undefined ? props : ({} as Partial<RowProps>);
  const row = useRef<HTMLDivElement>(null);
  const titleID = useId();
  const grip = useContext(GripContext);
  const swipe = useSwipe(row, Boolean(edits));

  function remove(): void {
    // The focus would otherwise fall back to the top of the page.
    const cell = row.current?.parentElement;
    const neighbour = cell?.nextElementSibling ?? cell?.previousElementSibling;
    neighbour?.querySelector<HTMLElement>(".row-main")?.focus({ preventScroll: true });
    edits?.remove.run();
  }

  function edit(event: KeyboardEvent): void {
    selectAllByKey(event, selectable);
    const direction = event.altKey && { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!edits || !(direction || ["Delete", "Backspace"].includes(event.key))) return;
    event.preventDefault();
    if (direction) edits.step?.(direction);
    else remove();
  }

  const dragSource = useDragSource(selectable?.menu ?? props.menu);
  const { open, triggers } = useMenu(
    selectable?.menu ??
      (menu && {
        ...menu,
        select: selectable?.start,
        actions: [
          ...(menu.actions ?? []),
          ...(edits?.step
            ? ([
                { icon: "up", label: common.moveUp, run: () => edits.step?.(-1) },
                { icon: "down", label: common.moveDown, run: () => edits.step?.(1) },
              ] as const)
            : []),
          ...(edits
            ? ([{ icon: "delete", label: edits.remove.label, isDangerous: true, run: remove }] as const)
            : []),
        ],
      }),
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the menu key reaches it from the buttons within.
    <div
      ref={row}
      className={`row ${className}`}
      data-current={isCurrent}
      data-selected={isSelected}
      data-unavailable={availability === "unavailable" || undefined}
      data-held={swipe.isHeld}
      onContextMenu={triggers.onContextMenu}
      style={
        swipe.percent > 0
          ? ({ "--revealed": swipe.percent / 100, overflow: "clip" } as CSSProperties)
          : undefined
      }
    >
      <div className="row-content">
        <button
          type="button"
          className="row-main"
          data-main
          aria-current={isCurrent}
          aria-expanded={isExpanded}
          aria-pressed={isSelected}
          onClick={(event) => selectable?.takeClick(event) || onTap()}
          onKeyDown={edit}
          {...dragSource}
          onTouchStart={(event) => {
            triggers.onTouchStart(event);
            swipe.offer();
          }}
        >
          {isSelected !== undefined && <SelectionMark isSelected={isSelected} />}
          {leading}
          <span className="row-text" data-lines={subtitle && detail ? 3 : undefined}>
            <span id={titleID}>
              {shortTitle && <span className="visually-hidden">{title}</span>}
              <span aria-hidden={Boolean(shortTitle) || undefined}>
                <Name className="one-line row-title" text={shortTitle ?? title} />
              </span>
            </span>{" "}
            {subtitle && <Name className="one-line quiet" text={`${subtitle} `} />}
            {detail && <Name className="one-line quiet row-detail" text={detail} />}
          </span>
          <AvailabilityMark availability={availability} />
          {note}
        </button>
        {accessory}
        {menu && (
          <IconButton
            className="row-more"
            icon="more"
            label={common.more}
            aria-haspopup="dialog"
            aria-describedby={titleID}
            onClick={open}
            onTouchStart={swipe.offer}
          />
        )}
        {grip && edits && (
          <span className="row-grip" title={t.dragToReorder} aria-hidden="true" onPointerDown={grip}>
            <Icon name="grip" />
          </span>
        )}
      </div>
      {swipe.percent > 0 && (
        <button type="button" className="row-delete" onClick={remove}>
          {common.delete}
        </button>
      )}
    </div>
  );
}
