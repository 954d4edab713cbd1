import "./PagedRowsView.css";
import type { ReactNode } from "react";
import { useState } from "react";
import { LoadFailure, LoadProblem, Skeleton } from "../../ui/Loaded";
import type { PagedRows } from "../../ui/usePagedList";
import type { Cell } from "../../ui/VirtualList";
import { VirtualList } from "../../ui/VirtualList";
import { JumpIndex } from "./JumpIndex";

/** A shorter list is quicker to scroll than to jump in. */
const shortestIndexed = 30;

interface Props<Row> {
  rows: PagedRows<Row>;
  label: string;
  className: string;
  empty: ReactNode;

  draw: (row: Row, index: number) => ReactNode;
}

/** A paged list with its index, and with what stands in for it while it loads, fails or is empty. */
export function PagedRowsView<Row>({ rows, label, className, empty, draw }: Props<Row>): JSX.Element {
  const { count, outline, error, retry } = rows;
  const [jump, setJump] = useState<number>();
  if (count === undefined)
    return error ? (
      <LoadFailure error={error} onRetry={retry} />
    ) : (
      <Skeleton className={className} count={12} />
    );
  if (count === 0) return <>{empty}</>;

  const sections = count >= shortestIndexed ? (outline?.sections ?? []) : [];
  function cell(index: number): Cell {
    const row = rows.at(index);
    return {
      key: String(index),
      content: row ? draw(row, index) : <span className="paged-placeholder" data-loading />,
    };
  }
  return (
    <>
      <LoadProblem error={error} hasData onRetry={retry} />
      <div className="paged">
        {sections.length > 1 && <JumpIndex sections={sections} onJump={setJump} />}
        <VirtualList
          label={label}
          className={className}
          count={count}
          cell={cell}
          onRange={rows.onRange}
          centre={
            jump === undefined ? undefined : { index: jump, isAtTop: true, done: () => setJump(undefined) }
          }
        />
      </div>
    </>
  );
}
