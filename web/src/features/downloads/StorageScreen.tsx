import "./StorageScreen.css";
import type { StoredAlbum } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { byteSize } from "../../ui/byteSize";
import { Card } from "../../ui/Card";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { facts } from "../../ui/facts";
import { Name } from "../../ui/Name";
import { useOverlay } from "../../ui/Overlay";
import { Problem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { Cover } from "../artwork/Cover";
import { albumMenu, trackMenu } from "../items/menuContents";
import { Row } from "../items/Row";
import { t as itemsStrings } from "../items/strings";
import { t as libraryStrings } from "../library/strings";
import { Page } from "../navigation/Page";
import { t as podcastsStrings } from "../podcasts/strings";
import { useSession, useView } from "../session/useSession";
import { canCache } from "./adapters/audioCache";
import { DownloadStatus } from "./Download";
import { t } from "./strings";

/** What is on the device, by album. */
export function StorageScreen(): JSX.Element {
  const { albums } = useView("storage");
  return (
    <Page title={t.manageStorage} parent={{ name: "downloaded" }}>
      <div className="page-column">
        <Card>
          <Usage />
          <Preloading />
          <ClearButton />
        </Card>
      </div>
      {albums.length === 0 && <p className="page-hint storage quiet">{t.nothingStored}</p>}
      <VirtualList
        label={libraryStrings.albums}
        className="rows storage"
        {...cellsOf(albums, (album) => ({ key: album.id, content: <AlbumRow album={album} /> }))}
      />
    </Page>
  );
}

export function Usage(): JSX.Element {
  const { isOpen } = useView("cache");
  const { keptSize, keptLimit, temporarySize, overall, isDiskFull } = useView("storage");
  if (!isOpen) return <p className="quiet">{canCache ? t.storageRefused : t.storageNeedsHTTPS}</p>;
  return (
    <>
      <div className="storage-usage">
        <p className="figures">{t.storageUsed(byteSize(keptSize), byteSize(keptLimit))}</p>
        <div className="storage-bar" aria-hidden="true">
          <i style={{ width: `${(100 * keptSize) / Math.max(keptLimit, keptSize, 1)}%` }} />
        </div>
        {temporarySize > 0 && <p className="quiet figures">{t.temporaryUsed(byteSize(temporarySize))}</p>}
      </div>
      <DownloadStatus progress={overall} />
      {isDiskFull && !overall && <Problem text={t.transferFaults.diskFull} />}
    </>
  );
}

function Preloading(): JSX.Element | null {
  const [first] = useView("preloading");
  return first ? (
    <Name className="one-line quiet figures" text={t.preloading(first.title, first.percent)} />
  ) : null;
}

function ClearButton(): JSX.Element | null {
  const { cache } = useSession();
  const show = useOverlay();
  const { albums, temporarySize } = useView("storage");
  if (albums.length === 0 && temporarySize === 0) return null;

  function clear(): void {
    show(undefined);
    cache.send({ type: "clear" });
  }
  const question = (
    <Dialog title={t.clearStorage} onClose={() => show(undefined)}>
      <p>{t.clearStorageWarning}</p>
      <DialogButtons>
        <Button tone="primary" onClick={() => show(undefined)}>
          {common.cancel}
        </Button>
        <Button onClick={clear}>{t.clearStorage}</Button>
      </DialogButtons>
    </Dialog>
  );
  return (
    <div className="setting-buttons">
      <Button onClick={() => show(question)}>{t.clearStorage}</Button>
    </div>
  );
}

function AlbumRow({ album }: { album: StoredAlbum }): JSX.Element {
  const { navigation } = useServices();
  const { cache, podcastsAPI } = useSession();
  const { id, albumID, title, artist, artwork, size, keptCount, comingCount, isDownload } = album;
  const count =
    comingCount > 0 ? t.someOfTracks(keptCount, keptCount + comingCount) : itemsStrings.trackCount(keptCount);
  const episode = useQuery(podcastsAPI.episodes()).data?.find(({ item }) => item.id === id)?.item;

  function open(): void {
    if (albumID) navigation.go({ screen: { name: "album", album: albumID } });
    if (episode) navigation.go({ screen: { name: "episode", item: id } });
  }
  return (
    <Row
      title={title}
      detail={facts(albumID ? count : podcastsStrings.episode, !isDownload && t.keptFromPlaying, artist)}
      leading={<Cover artwork={artwork} name={title} size="small" />}
      note={<span className="quiet figures">{byteSize(size)}</span>}
      onTap={open}
      menu={episode ? trackMenu(episode) : albumMenu({ id, title, artwork, artistName: artist })}
      edits={{
        remove: {
          label: t.removeFromDevice,
          run: () => cache.send({ type: "removeAlbum", album: id, name: title }),
        },
      }}
    />
  );
}
