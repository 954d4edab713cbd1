import type { Item, QuerySubject } from "../../generated/swift";
import { isAudiobook } from "../../platform/itemCapabilities";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { LoadFailure, Skeleton } from "../../ui/Loaded";
import { useQuery } from "../../ui/useQuery";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { TrackRow } from "../items/TrackRow";
import { AlbumTile } from "../library/AlbumTile";
import { ArtistEntry } from "../library/ArtistEntry";
import { t as libraryStrings } from "../library/strings";
import { SelectionBar } from "../selection/SelectionBar";
import { useListSelection } from "../selection/useSelection";
import { useSession } from "../session/useSession";
import { SongTable } from "../songTable/SongTable";
import { useColumnSorting } from "../songTable/useColumnSorting";
import { countName } from "./countName";
import { ListToolbar } from "./ListToolbar";
import { NothingMatches } from "./NothingMatches";
import type { SortProps } from "./SortDialog";
import { t } from "./strings";
import { useListChoice } from "./useListChoice";
import { useStoredList } from "./useStoredList";

interface Props extends SortProps {
  among?: (item: Item) => boolean;
  hidesPlay?: boolean;
  /** Whether it is shown in place of a list that is on the server. */
  isStandIn?: boolean;
}

/** The songs, albums or artists that are on the device. It needs no server. */
export function StoredList({ name, subject, usualOrder, among, hidesPlay, isStandIn }: Props): JSX.Element {
  const { player } = useSession();
  const [choice] = useListChoice(name);
  const sorting = useColumnSorting(name, usualOrder);
  const { data, error, retry } = useStoredList(subject, choice, usualOrder, among);
  if (!data)
    return error ? <LoadFailure error={error} onRetry={retry} /> : <Skeleton className="rows" count={8} />;

  const { rows, isEmpty } = data;
  const noDownloads = <EmptyState icon="download" title={t.noDownloads} text={t.noDownloadsHint} />;
  // A stand-in keeps its toolbar, since another order or filter may have a saved page.
  if (isEmpty && !isStandIn) return noDownloads;

  const items = rows.flat().filter((item) => !isAudiobook(item));
  const list = <Rows subject={subject} items={rows.flatMap((songs) => songs.slice(0, 1))} />;
  const controls = {
    play: () => player.send({ type: "playInOrder", items }),
    shuffle: () => player.send({ type: "shuffleList", items }),
  };
  return (
    <>
      <ListToolbar
        {...{ name, subject, usualOrder }}
        player={hidesPlay ? undefined : controls}
        isEmpty={items.length === 0}
        stored={data}
      />
      <p className="list-count quiet" role="status">
        {facts(rows.length > 0 && countName(subject, rows.length), isStandIn && t.downloadsInstead)}
      </p>
      {rows.length === 0 && (isEmpty ? noDownloads : <NothingMatches name={name} />)}
      {rows.length > 0 && (subject === "track" ? <SongTable {...sorting}>{list}</SongTable> : list)}
    </>
  );
}

/** An album or an artist is given by one of their songs. */
function Rows({ subject, items }: { subject: QuerySubject; items: Item[] }): JSX.Element {
  const { player } = useSession();
  const selection = useListSelection(
    subject === "track" ? items.map((item) => ({ key: item.id, item })) : [],
  );

  function draw(item: Item, index: number): JSX.Element {
    if (subject === "album") return <StoredAlbumTile item={item} />;
    if (subject === "artist") return <StoredArtistRow item={item} />;
    return (
      <TrackRow
        item={item}
        selectable={selection.of({ key: item.id, item }, index)}
        onTap={() => player.send({ type: "playList", items, index })}
      />
    );
  }
  return (
    <div>
      <VirtualList
        key={subject}
        label={libraryStrings.libraryViews.downloaded}
        className={subject === "album" ? "tiles" : "rows tracks"}
        {...cellsOf(items, (item, index) => ({ key: item.id, content: draw(item, index) }))}
      />
      <SelectionBar selection={selection} />
    </div>
  );
}

// An album and an artist are saved with each of their downloads.

function StoredAlbumTile({ item }: { item: Item }): JSX.Element {
  const { albumID: id = "", album: title = "", artist: artistName = "", artistID = "", artwork } = item;
  const saved = useQuery(useSession().libraryAPI.album(id)).data;
  return <AlbumTile album={saved ?? { id, title, artistName, artistID, artwork }} />;
}

function StoredArtistRow({ item }: { item: Item }): JSX.Element {
  const { artistID: id = "", artist: name = "", artwork } = item;
  const saved = useQuery(useSession().libraryAPI.artist(id)).data;
  return <ArtistEntry artist={saved ?? { id, name, artwork, kind: "named" }} />;
}
