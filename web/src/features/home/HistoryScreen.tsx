import { useState } from "react";
import type { PastPlay, SortTerm } from "../../generated/swift";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { dayAndTime } from "../../ui/formatTime";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { RequestProblem } from "../../ui/Problem";
import { useAction } from "../../ui/useAction";
import { useLayout } from "../../ui/useLayout";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { creditOf } from "../items/creditOf";
import { TrackRow } from "../items/TrackRow";
import { Page } from "../navigation/Page";
import { useSession } from "../session/useSession";
import type { ExtraCell } from "../songTable/columns";
import { SongTable } from "../songTable/SongTable";
import { useSongOrder } from "../songTable/useSongOrder";
import { t } from "./strings";

/** What this listener has played lately, and how often. */
export function HistoryScreen(): JSX.Element {
  return (
    <Page title={t.history} parent={useLayout() === "desktop" ? undefined : { name: "home" }}>
      <Loaded query={useSession().homeAPI.history()} skeleton={<Skeleton className="rows" count={8} />}>
        {({ items }) => <List plays={items} />}
      </Loaded>
    </Page>
  );
}

function List({ plays }: { plays: PastPlay[] }): JSX.Element {
  const session = useSession();
  const action = useAction();
  const isPhone = useLayout() === "phone";
  const [sort, setSort] = useState<SortTerm>();
  const { sorted, ...sorting } = useSongOrder(plays, sort, setSort);
  if (plays.length === 0) return <EmptyState icon="history" title={t.noHistory} text={t.noHistoryHint} />;
  return (
    <>
      <RequestProblem error={action.error} />
      <SongTable extras={cellsOfPlay()} {...sorting}>
        <VirtualList
          label={t.history}
          className="rows tracks"
          {...cellsOf(sorted, (play, place) => ({
            key: String(plays.length - place),
            content: (
              <TrackRow
                item={play.item}
                {...(isPhone ? { detail: detailOf(play) } : { extras: cellsOfPlay(play) })}
                onTap={() => action.run(() => session.playInAlbum(play.item))}
              />
            ),
          }))}
        />
      </SongTable>
    </>
  );
}

function cellsOfPlay(play?: PastPlay): ExtraCell[] {
  return [
    { column: "playCount", text: play?.playCount, isEssential: false },
    { column: "lastPlayed", text: play && dayAndTime(play.playedAt), isEssential: true },
  ];
}

function detailOf({ item, playedAt, playCount }: PastPlay): string {
  return facts(dayAndTime(playedAt), t.playCount(playCount), creditOf(item));
}
