import type { ReactNode } from "react";
import { useMemo, useState } from "react";
import type {
  Album,
  Item,
  LibraryQuery,
  QueryRule,
  QuerySubject,
  SortTerm,
  Track,
} from "../../generated/swift";
import { rowsOf } from "../../platform/server/pagedList";
import { day } from "../../ui/formatTime";
import { RequestProblem } from "../../ui/Problem";
import { useLayout } from "../../ui/useLayout";
import { usePagedList } from "../../ui/usePagedList";
import { useQuery } from "../../ui/useQuery";
import { t as homeStrings } from "../home/strings";
import { TrackRow } from "../items/TrackRow";
import { AlbumTile } from "../library/AlbumTile";
import { ArtistEntry } from "../library/ArtistEntry";
import { EmptyLibrary } from "../library/EmptyLibrary";
import { t as libraryStrings } from "../library/strings";
import { SelectionBar } from "../selection/SelectionBar";
import { useSelection } from "../selection/useSelection";
import { useSession, useView } from "../session/useSession";
import { extraCells } from "../songTable/columns";
import { SongTable } from "../songTable/SongTable";
import { useColumnSorting } from "../songTable/useColumnSorting";
import { countName } from "./countName";
import { ListToolbar } from "./ListToolbar";
import { NothingMatches } from "./NothingMatches";
import { PagedRowsView } from "./PagedRowsView";
import { byName, isOneOf } from "./queries";
import type { SortProps } from "./SortDialog";
import { StoredList } from "./StoredList";
import { countOfFilters, useListChoice } from "./useListChoice";
import type { ListPlayer } from "./useListPlayer";
import { useListPlayer } from "./useListPlayer";

interface Props {
  /** Under which its order and filters are remembered. */
  name: string;
  subject: QuerySubject;
  /** Before the listener's filters. */
  query: LibraryQuery;
  /** What it shows when it has nothing, although nothing is filtered. */
  empty?: ReactNode;
  /** For audiobooks, which are not played one after another. */
  hidesPlay?: boolean;
  /** Which of the tracks on the device belong to it, for playing it offline. */
  stored?: (item: Item) => boolean;
}

/** Songs, albums or artists that can be sorted, filtered, played and selected. */
export function SortedList({ name, subject, query: base, empty, hidesPlay, stored }: Props): JSX.Element {
  const [choice] = useListChoice(name);
  const { listsAPI, queryEditing } = useSession();
  const { isOffline } = useView("cache");
  const wantsDownloads = choice.flags.includes("downloaded");
  const downloads = useDownloadsRule(subject, wantsDownloads);
  // The rule may name thousands of songs, and each step of a download draws this again.
  const query = useMemo(
    () => queryEditing.apply(choice, base, downloads),
    [queryEditing, choice, base, downloads],
  );
  const isFiltered = countOfFilters(choice) > 0;
  const usualOrder = base.order[0] ?? byName;
  const player = useListPlayer(subject, query, isFiltered ? undefined : stored);
  const list = listsAPI.list(subject, query);
  const { data: outline } = useQuery(list.outline);
  const { data: start } = useQuery(list.page(0));

  // With no server, the downloads stand in for a list that is not saved.
  if (isOffline && stored && (wantsDownloads || !start)) {
    return <StoredList {...{ name, subject, usualOrder, hidesPlay }} among={stored} isStandIn />;
  }
  const nothing = isFiltered ? <NothingMatches name={name} /> : (empty ?? <EmptyLibrary />);
  return (
    <>
      <ListToolbar
        {...{ name, subject, usualOrder }}
        player={hidesPlay ? undefined : player}
        isEmpty={outline?.total === 0}
      />
      <RequestProblem error={player.error} />
      <p className="list-count quiet" role="status">
        {outline && outline.total > 0 && countName(subject, outline.total)}
      </p>
      {subject === "track" && <Songs {...{ name, usualOrder, query, player }} empty={nothing} />}
      {subject === "album" && <AlbumGrid key={list.key} query={query} empty={nothing} />}
      {subject === "artist" && <Artists key={list.key} query={query} empty={nothing} />}
    </>
  );
}

/** Names what was on the device when the filter was turned on, so that a download does not reload the list. */
function useDownloadsRule(subject: QuerySubject, isWanted: boolean): QueryRule {
  const { kept } = useView("stored");
  const { albums } = useView("storage");
  const isKnown = useView("cache").isOpen && isWanted;
  const [ids, setIDs] = useState<string[]>();
  if (isKnown !== Boolean(ids)) {
    const keptAlbums = albums.flatMap(({ albumID, keptCount }) => (albumID && keptCount > 0 ? albumID : []));
    setIDs(isKnown ? (subject === "track" ? kept : keptAlbums) : undefined);
  }
  return useMemo(() => isOneOf(subject === "track" ? "track" : "album", ids ?? []), [subject, ids]);
}

interface RowsProps {
  query: LibraryQuery;
  empty: ReactNode;
}

interface SongsProps extends RowsProps {
  player: ListPlayer;
}

/** What a row is sorted by, where it does not show that anyway. */
function sortFact({ order }: LibraryQuery, row: Track | Album): string | number | undefined {
  switch (order[0]?.field) {
    case "playCount":
      return homeStrings.playCount(row.playCount ?? 0);
    case "lastPlayed":
      return row.lastPlayedAt && day(row.lastPlayedAt);
    case "dateAdded":
      return day(row.addedAt);
    case "year":
      return row.year;
    default:
      return undefined;
  }
}

/** The header stays while another order loads, and so keeps the focus. */
function Songs({ name, usualOrder, ...rest }: SongsProps & Omit<SortProps, "subject">): JSX.Element {
  const sorting = useColumnSorting(name, usualOrder);
  const { key } = useSession().listsAPI.list("track", rest.query);
  return (
    <SongTable extras={extraCells(sorting.sort)} {...sorting}>
      <SongRows key={key} sort={sorting.sort} {...rest} />
    </SongTable>
  );
}

function SongRows({ query, empty, player, sort }: SongsProps & { sort: SortTerm }): JSX.Element {
  const list = useSession().listsAPI.list("track", query);
  const rows = usePagedList(list);
  const selection = useSelection(rows.count ?? 0, async (start, end) =>
    (await rowsOf(list, start, end)).map(({ item }) => ({ key: item.id, item })),
  );
  return (
    <div>
      <PagedRowsView
        {...{ rows, empty }}
        label={libraryStrings.libraryViews.songs}
        className="rows tracks"
        draw={(track, index) => (
          <TrackRow
            item={track.item}
            fact={sortFact(query, track)}
            extras={extraCells(sort, track)}
            selectable={selection.of({ key: track.item.id, item: track.item }, index)}
            onTap={() => player.playFrom(track.item, index)}
          />
        )}
      />
      <SelectionBar selection={selection} />
    </div>
  );
}

export function AlbumGrid({ query, empty }: RowsProps): JSX.Element {
  const list = useSession().listsAPI.list("album", query);
  const rows = usePagedList(list);
  const selection = useSelection(rows.count ?? 0, async (start, end) =>
    (await rowsOf(list, start, end)).map((album) => ({ key: album.id, album })),
  );
  return (
    <div>
      <PagedRowsView
        {...{ rows, empty }}
        label={libraryStrings.albums}
        className="tiles"
        draw={(album, index) => (
          <AlbumTile
            album={album}
            fact={sortFact(query, album)}
            selectable={selection.of({ key: album.id, album }, index)}
          />
        )}
      />
      <SelectionBar selection={selection} />
    </div>
  );
}

function Artists({ query, empty }: RowsProps): JSX.Element {
  const rows = usePagedList(useSession().listsAPI.list("artist", query));
  const isGrid = useLayout() !== "phone";
  return (
    <PagedRowsView
      {...{ rows, empty }}
      label={libraryStrings.artists}
      className={isGrid ? "tiles" : "rows"}
      draw={(artist) => (
        <ArtistEntry
          artist={artist}
          isTile={isGrid}
          detail={
            artist.albumCount > 0 ? libraryStrings.albumCount(artist.albumCount) : libraryStrings.guestArtist
          }
        />
      )}
    />
  );
}
