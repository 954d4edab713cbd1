import type { SearchHit } from "../../generated/swift";
import type { Screen } from "../../platform/navigation/routes";
import { facts } from "../../ui/facts";
import { RequestProblem } from "../../ui/Problem";
import { useAction } from "../../ui/useAction";
import { useServices } from "../../ui/useServices";
import { Cover } from "../artwork/Cover";
import { CoverRow, CoverRows } from "../items/CoverRow";
import { creditOf } from "../items/creditOf";
import { albumMenu, artistMenu, type MenuContents } from "../items/menuContents";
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

export function SearchHitList({ label, hits, isStale }: Props): JSX.Element {
  return (
    <CoverRows label={label} isBusy={isStale} onLeave={focusField}>
      {hits.map((hit) => (
        <SearchHitRow key={hit.id} hit={hit} />
      ))}
    </CoverRows>
  );
}

/** An artist, an album or a playlist opens, and a track plays within its album. */
export function SearchHitRow({ hit }: { hit: SearchHit }): JSX.Element {
  const { navigation } = useServices();
  const session = useSession();
  const playing = useView("player").item?.id;
  const action = useAction();
  const { kind, id, title, classical } = hit;

  function choose(): void {
    session.search.send({ type: "usedResult" });
    // A saved result may name a track that has since moved to another album.
    if (kind === "track") action.run(() => session.playInAlbum(session.offlineMetadata.item(id)));
    else navigation.go({ screen: screenOf(hit) });
  }

  return (
    <CoverRow
      title={(kind === "artist" && creditName(title)) || title}
      shortTitle={classical?.movement}
      subtitle={classical?.work}
      detail={facts(!classical && t.hitKinds[kind], hit.year, creditName(creditOf(hit)), hit.album)}
      artwork={hit.artwork}
      coverName={hit.album}
      marked={id}
      isRound={kind === "artist"}
      isCurrent={id === playing}
      availability={(storedLookup) =>
        kind === "playlist" ? undefined : storedLookup[kind === "track" ? "item" : kind](id)
      }
      menu={menuOf(hit)}
      onClick={choose}
    >
      <RequestProblem error={action.error} />
    </CoverRow>
  );
}

function menuOf(hit: SearchHit): MenuContents {
  const { kind, id, title, artist, album, artwork, artistID } = hit;
  if (kind === "album") return albumMenu({ id, title, artwork, artistID, artistName: artist });
  if (kind === "artist")
    return artistMenu({ id, name: title, artwork, kind: creditName(title) === title ? "named" : "various" });
  if (kind === "playlist")
    return { name: title, list: id, items: ({ playlistsAPI }) => playlistsAPI.items(id) };
  return {
    name: title,
    detail: facts(artist, album),
    cover: <Cover artwork={artwork} name={album ?? title} size="small" />,
    items: async ({ offlineMetadata }) => [await offlineMetadata.item(id)],
    artist: artistID,
    track: hit,
    list: id,
    marked: [id],
  };
}

function screenOf({ kind, id }: SearchHit): Screen {
  if (kind === "playlist") return { name: "playlists", playlist: id };
  return kind === "artist" ? { name: "artist", artist: id } : { name: "album", album: id };
}
