import "./SongTable.css";
import type { ReactNode } from "react";
import type { SortTerm } from "../../generated/swift";
import { facts } from "../../ui/facts";
import { Icon } from "../../ui/Icon";
import { moveFocusByArrows } from "../../ui/moveFocusByArrows";
import { useLayout } from "../../ui/useLayout";
import { t as listsStrings } from "../lists/strings";
import type { Column, ExtraCell } from "./columns";
import { t } from "./strings";

export interface TableSorting {
  /** With none, the list is in an order of its own. */
  sort: SortTerm | undefined;
  onSort: (column: Column) => void;
}

interface Props extends TableSorting {
  extras?: ExtraCell[];
  /** Whether the rows end in a handle to reorder them by. */
  hasGrips?: boolean;
}

/** A list of songs below the names of its columns, each of which sorts by that column. A phone has only the list. */
export function SongTable({ children, ...header }: Props & { children: ReactNode }): JSX.Element {
  const hasHeader = useLayout() !== "phone";
  return (
    <div className="song-table">
      {hasHeader && (
        <div className="rows song-table-top">
          <Header {...header} />
        </div>
      )}
      {children}
    </div>
  );
}

function Header({ extras = [], hasGrips, ...sorting }: Props): JSX.Element {
  return (
    <fieldset
      className="song-header"
      aria-label={t.columnHeadings}
      data-grips={hasGrips}
      onKeyDown={(event) => moveFocusByArrows(event, "ArrowLeft", "ArrowRight")}
    >
      <ColumnHeading column="title" {...sorting} />
      <span className="song-cells">
        <ColumnHeading column="artist" {...sorting} />
        <ColumnHeading column="album" {...sorting} />
        {extras.map(({ column, isEssential }) => (
          <ColumnHeading key={column} column={column} isOptional={!isEssential} {...sorting} />
        ))}
        <ColumnHeading column="duration" {...sorting} />
      </span>
    </fieldset>
  );
}

function ColumnHeading(props: TableSorting & { column: Column; isOptional?: boolean }): JSX.Element {
  const { column, isOptional, sort, onSort } = props;
  const direction = sort?.field === column ? (sort.isDescending ? "descending" : "ascending") : undefined;
  return (
    <button
      type="button"
      data-column={column}
      data-optional={isOptional}
      aria-label={facts(t.columns[column], direction && listsStrings[direction])}
      aria-pressed={direction !== undefined}
      onClick={() => onSort(column)}
    >
      {t.columns[column]}
      {direction && <Icon name={direction === "ascending" ? "open" : "close"} />}
    </button>
  );
}
