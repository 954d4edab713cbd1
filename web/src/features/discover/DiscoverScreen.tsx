import "./Discover.css";
import type { OutsideAlbum } from "../../generated/swift";
import { EmptyState } from "../../ui/EmptyState";
import { Skeleton } from "../../ui/Loaded";
import { useLayout } from "../../ui/useLayout";
import { useQuery } from "../../ui/useQuery";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { t as homeStrings } from "../home/strings";
import { Page } from "../navigation/Page";
import { useSession } from "../session/useSession";
import { OutsideAlbumTile } from "./OutsideAlbumTile";
import { PageProblem } from "./PageProblem";
import { ServiceOffState } from "./ServiceOffState";
import { t } from "./strings";
import { useServiceOn } from "./useServiceOn";

export function DiscoverScreen(): JSX.Element {
  const isOn = useServiceOn("spotify", "listenBrainz");
  return (
    <Page
      title={homeStrings.shelves.newReleases}
      parent={useLayout() === "desktop" ? undefined : { name: "home" }}
    >
      {isOn === false ? <ServiceOffState icon="album" title={t.releasesOff} /> : <Releases />}
    </Page>
  );
}

function Releases(): JSX.Element {
  const { data, error, retry } = useQuery(useSession().discoverAPI.newReleases());
  const albums = data?.albums ?? [];
  return (
    <>
      <PageProblem error={error} onRetry={retry} hasData={Boolean(data)} />
      {!data && !error && <Skeleton className="tiles" count={12} />}
      {data?.albums.length === 0 && <EmptyState icon="album" title={t.noReleases} text={t.noReleasesHint} />}
      <AlbumGrid title={t.fromYourArtists} albums={albums.filter(({ artistID }) => artistID)} />
      <AlbumGrid title={t.title} albums={albums.filter(({ artistID }) => !artistID)} />
      {data && <p className="discover-note quiet">{t.from(t.services[data.service].name)}</p>}
    </>
  );
}

function AlbumGrid({ title, albums }: { title: string; albums: OutsideAlbum[] }): JSX.Element | null {
  if (albums.length === 0) return null;
  return (
    <section>
      <h2 className="discover-heading">{title}</h2>
      <VirtualList
        label={title}
        className="tiles"
        {...cellsOf(albums, (album) => ({ key: album.id, content: <OutsideAlbumTile album={album} /> }))}
      />
    </section>
  );
}
