import { useState } from "react";
import type { SearchHit } from "../../generated/swift";
import type { Screen } from "../../platform/navigation/routes";
import { facts } from "../../ui/facts";
import { RequestProblem } from "../../ui/Problem";
import { useAction } from "../../ui/useAction";
import { useServices } from "../../ui/useServices";
import { Cover } from "../artwork/Cover";
import { CoverRow, CoverRows } from "../items/CoverRow";
import { albumMenu, type MenuContents } from "../items/menuContents";
import { creditName } from "../library/artistNames";
import { useSession, useView } from "../session/useSession";
import { focusField } from "./focus";
import { t } from "./strings";

interface Props {
  label: string;
  hits: SearchHit[];
  /** They stand in for others that are on their way. */
  isStale?: boolean;
}

/** An album or a playlist opens, an artist is chosen in the library, and a track plays within its album. */
export function SearchHitList({ label, hits, isStale }: Props): JSX.Element {
  const { navigation } = useServices();
  const session = useSession();
  const playing = useView("player").item?.id;
  const action = useAction();
  const [tapped, setTapped] = useState<string>();

  async function play({ id }: SearchHit): Promise<void> {
    // A saved result may name a track that has since moved to another album.
    await session.playInAlbum(session.offlineMetadata.item(id));
  }

  function choose(hit: SearchHit): void {
    session.search.send({ type: "usedResult" });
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
          availability={(storedLookup) =>
            hit.kind === "playlist"
              ? undefined
              : storedLookup[hit.kind === "track" ? "item" : hit.kind](hit.id)
          }
          menu={menuOf(hit)}
          onClick={() => choose(hit)}
        >
          {hit.id === tapped && <RequestProblem error={action.error} />}
        </CoverRow>
      ))}
    </CoverRows>
  );
}

function menuOf(hit: SearchHit): MenuContents | undefined {
  const { kind, id, title, artist, album, artwork, artistID } = hit;
  if (kind === "album") return albumMenu({ id, title, artwork, artistID, artistName: artist });
  if (kind !== "track") return undefined;
  return {
    name: title,
    detail: facts(artist, album),
    cover: <Cover artwork={artwork} name={album ?? title} size="small" />,
    items: async ({ offlineMetadata }) => [await offlineMetadata.item(id)],
    artist: artistID,
    track: hit,
  };
}

function screenOf({ kind, id, artistID, albumID }: SearchHit): Screen {
  return kind === "playlist"
    ? { name: "playlists", playlist: id }
    : { name: "library", artist: artistID, album: albumID };
}
