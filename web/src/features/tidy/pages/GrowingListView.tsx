import "./GrowingListView.css";
import type { ReactNode } from "react";
import type { GrowingList } from "../../../platform/server/growingList";
import { ActionBar } from "../../../ui/ActionBar";
import { EmptyState } from "../../../ui/EmptyState";
import { Loaded, Skeleton } from "../../../ui/Loaded";
import { LoadMore } from "../../../ui/LoadMore";
import { RequestProblem } from "../../../ui/Problem";
import type { Action } from "../../../ui/useAction";
import { t } from "../strings";
import type { ListName } from "../strings/en";

interface Props<Item> {
  name: ListName;
  list: GrowingList<Item>;
  /** That of the rows' buttons. Its failure stays in sight, however far the list is scrolled. */
  action?: Action;
  children: (items: Item[]) => ReactNode;
}

/** A list that says what it is for, and goes on as it is scrolled. */
export function GrowingListView<Item>({ name, list, action, children }: Props<Item>): JSX.Element {
  const { hint, empty, emptyHint } = t.lists[name];
  return (
    <Loaded query={list.query} skeleton={<Skeleton className="rows" count={8} />}>
      {({ items, total }) =>
        total === 0 ? (
          <EmptyState icon={name === "history" ? "history" : "chosen"} title={empty} text={emptyHint} />
        ) : (
          <div className="long-list">
            <p className="quiet">{hint(total)}</p>
            {children(items)}
            {items.length < total && <LoadMore key={items.length} onNear={list.grow} />}
            {action?.error && (
              <ActionBar>
                <RequestProblem error={action.error} onRetry={action.retry} />
              </ActionBar>
            )}
          </div>
        )
      }
    </Loaded>
  );
}
