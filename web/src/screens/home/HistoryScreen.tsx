import { Loaded, Skeleton } from "../../components/Loaded";
import { EmptyState } from "../../components/Notice";
import { Page } from "../../components/Page";
import { RequestProblem } from "../../components/Problem";
import { TrackRow } from "../../components/TrackRow";
import { cellsOf, VirtualList } from "../../components/VirtualList";
import { dayAndTime, facts } from "../../format";
import type { PastPlay } from "../../generated/swift";
import { useAction, useSession } from "../../hooks";
import { t } from "../../strings";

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
              detail={facts(dayAndTime(playedAt), t.playCount(playCount), item.artist)}
              onTap={() => action.run(() => session.playInAlbum(item))}
            />
          ),
        }))}
      />
    </>
  );
}
