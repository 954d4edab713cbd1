import type { PastPlay } from "../../generated/swift";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { dayAndTime } from "../../ui/formatTime";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { RequestProblem } from "../../ui/Problem";
import { useAction } from "../../ui/useAction";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { creditOf } from "../items/creditOf";
import { TrackRow } from "../items/TrackRow";
import { Page } from "../navigation/Page";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** What this listener has played lately, and how often. */
export function HistoryScreen(): JSX.Element {
  return (
    <Page title={t.history} parent={{ name: "home" }}>
      <Loaded query={useSession().homeAPI.history()} skeleton={<Skeleton className="rows" count={8} />}>
        {({ items }) => <List plays={items} />}
      </Loaded>
    </Page>
  );
}

function List({ plays }: { plays: PastPlay[] }): JSX.Element {
  const session = useSession();
  const action = useAction();
  if (plays.length === 0) return <EmptyState icon="history" title={t.noHistory} text={t.noHistoryHint} />;
  return (
    <>
      <RequestProblem error={action.error} />
      <VirtualList
        label={t.history}
        className="rows tracks"
        {...cellsOf(plays, ({ item, playedAt, playCount }, place) => ({
          key: String(plays.length - place),
          content: (
            <TrackRow
              item={item}
              detail={facts(dayAndTime(playedAt), t.playCount(playCount), creditOf(item))}
              onTap={() => action.run(() => session.playInAlbum(item))}
            />
          ),
        }))}
      />
    </>
  );
}
