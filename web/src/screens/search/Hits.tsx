import { useState } from "react";
import { CoverRow, CoverRows } from "../../components/CoverRow";
import { RequestProblem } from "../../components/Problem";
import { creditName, facts } from "../../format";
import type { SearchHit } from "../../generated/swift";
import { useAction, useObservable, useServices, useSession } from "../../hooks";
import type { Screen } from "../../routes";
import { t } from "../../strings";
import { focusField } from "./focus";

interface Props {
  label: string;
  hits: SearchHit[];
  /** They stand in for others that are on their way. */
  isStale?: boolean;
}

/** An album or a playlist opens, an artist is chosen in the library, and a track plays within its album. */
export function Hits({ label, hits, isStale }: Props): JSX.Element {
  const { navigation } = useServices();
  const { catalog, player, server } = useSession();
  const playing = useObservable(player.view).item?.id;
  const action = useAction();
  const [tapped, setTapped] = useState<string>();

  async function play({ id }: SearchHit): Promise<void> {
    // A saved result may name a track that has since moved to another album.
    const track = await server.call("track", { item: id });
    const items = (await catalog.tracks(track.albumID).value()).map(({ item }) => item);
    const index = items.findIndex((item) => item.id === track.item.id);
    player.send(
      index < 0 ? { type: "playList", items: [track.item], index: 0 } : { type: "playList", items, index },
    );
  }

  function choose(hit: SearchHit): void {
    player.search.send({ type: "usedResult" });
    setTapped(hit.id);
    if (hit.kind === "track") action.run(() => play(hit));
    else navigation.go({ screen: screenOf(hit) });
  }

  return (
    <CoverRows label={label} isBusy={isStale} onLeave={focusField}>
      {hits.map((hit) => (
        <CoverRow
          key={hit.id}
          title={(hit.kind === "artist" && creditName(hit.title)) || hit.title}
          detail={facts(t.hitKinds[hit.kind], creditName(hit.artist), hit.album)}
          artwork={hit.artwork}
          coverName={hit.album}
          isRound={hit.kind === "artist"}
          opens={hit.kind !== "track"}
          isCurrent={hit.id === playing}
          onClick={() => choose(hit)}
        >
          {hit.id === tapped && <RequestProblem error={action.error} />}
        </CoverRow>
      ))}
    </CoverRows>
  );
}

function screenOf({ kind, id, artistID, albumID }: SearchHit): Screen {
  return kind === "playlist"
    ? { name: "playlists", playlist: id }
    : { name: "library", artist: artistID, album: albumID };
}
