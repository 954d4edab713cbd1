import { useCallback, useMemo } from "react";
import type { Item, QuerySubject } from "../../generated/swift";
import { collator } from "../../platform/browser/text";
import { isAudiobook } from "../../platform/itemCapabilities";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { Icon } from "../../ui/Icon";
import { LoadFailure, Skeleton } from "../../ui/Loaded";
import { common } from "../../ui/strings";
import { Toolbar } from "../../ui/Toolbar";
import { useAsyncResult } from "../../ui/useAsyncResult";
import { useQuery } from "../../ui/useQuery";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { t as itemsStrings } from "../items/strings";
import { TrackRow } from "../items/TrackRow";
import { AlbumTile } from "../library/AlbumTile";
import { ArtistListRow } from "../library/ArtistListRow";
import { t as libraryStrings } from "../library/strings";
import { SelectionBar } from "../selection/SelectionBar";
import { useListSelection } from "../selection/useSelection";
import { useSession, useView } from "../session/useSession";
import { countName } from "./countName";
import { t } from "./strings";

interface Props {
  subject: QuerySubject;
  among?: (item: Item) => boolean;
}

/** The songs, albums or artists that are on the device. It needs no server. */
export function StoredList({ subject, among }: Props): JSX.Element {
  const session = useSession();
  const { playable, kept } = useView("stored");

  const { data, error, retry } = useAsyncResult(
    useCallback(
      async () => (playable.length + kept.length > 0 ? session.storedItems() : []),
      [session, playable, kept],
    ),
  );
  if (!data)
    return error ? <LoadFailure error={error} onRetry={retry} /> : <Skeleton className="rows" count={8} />;
  const items = among ? data.filter(among) : data;
  if (items.length === 0)
    return <EmptyState icon="download" title={t.noDownloads} text={t.noDownloadsHint} />;
  return <Contents subject={subject} items={items} />;
}

/** The first of the items that share each key, by name. */
function firstOfEach(
  items: Item[],
  key: (item: Item) => string | undefined,
  name: (item: Item) => string | undefined,
): Item[] {
  const first = new Map([...items].reverse().map((item) => [key(item), item]));
  first.delete(undefined);
  return [...first.values()].sort((a, b) => collator.compare(name(a) ?? "", name(b) ?? ""));
}

function Contents({ subject, items }: { subject: QuerySubject; items: Item[] }): JSX.Element {
  const { player } = useSession();
  const rows = useMemo(() => {
    if (subject === "album")
      return firstOfEach(
        items,
        (item) => item.albumID,
        (item) => item.album,
      );
    return subject === "artist"
      ? firstOfEach(
          items,
          (item) => item.artistID,
          (item) => item.artist,
        )
      : items;
  }, [subject, items]);
  const music = items.filter((item) => !isAudiobook(item));
  const selection = useListSelection(subject === "track" ? rows.map((item) => ({ key: item.id, item })) : []);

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
      <Toolbar summary={countName(subject, rows.length)}>
        <Button
          tone="primary"
          disabled={music.length === 0}
          onClick={() => player.send({ type: "playInOrder", items: music })}
        >
          <Icon name="play" />
          {common.play}
        </Button>
        <Button
          disabled={music.length === 0}
          onClick={() => player.send({ type: "shuffleList", items: music })}
        >
          <Icon name="shuffle" />
          {itemsStrings.shuffle}
        </Button>
      </Toolbar>
      <VirtualList
        key={subject}
        label={libraryStrings.libraryViews.downloaded}
        className={subject === "album" ? "tiles" : "rows tracks"}
        {...cellsOf(rows, (item, index) => ({ key: item.id, content: draw(item, index) }))}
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
  return <ArtistListRow artist={saved ?? { id, name, artwork, kind: "named" }} />;
}
