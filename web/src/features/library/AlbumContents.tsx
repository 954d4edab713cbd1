import "./AlbumContents.css";
import { useEffect, useMemo } from "react";
import type { Album } from "../../generated/swift";
import { facts } from "../../ui/facts";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { useQuery } from "../../ui/useQuery";
import { Cover } from "../artwork/Cover";
import { Heading } from "../items/Heading";
import { ArtistLinks } from "../items/Links";
import { lengthFacts } from "../items/lengthFacts";
import { albumMenu } from "../items/menuContents";
import { MarkButtons } from "../marks/Marks";
import { useSession } from "../session/useSession";
import { AlbumTracks } from "./AlbumTracks";
import { formatFacts } from "./formatFacts";

/** An album's heading and tracks, which are the same on its own page and as the third axis of the library. */
export function AlbumContents({ album }: { album: Album }): JSX.Element {
  const { libraryAPI, tapNavigation } = useSession();
  const query = libraryAPI.tracks(album.id);
  const tracks = useQuery(query).data;
  const items = useMemo(() => tracks?.map(({ item }) => item) ?? [], [tracks]);
  useEffect(() => {
    tapNavigation.showingAlbum(album.id);
    return () => tapNavigation.showingAlbum(undefined);
  }, [tapNavigation, album.id]);

  const cover = <Cover artwork={album.artwork} name={album.title} size="medium" />;
  return (
    <section className="album">
      <Heading title={album.title} cover={cover} items={items} menu={albumMenu(album)}>
        <p className="heading-links">
          <ArtistLinks artists={album.artists} id={album.artistID} credit={album.artistName} />
        </p>
        <p className="quiet">{facts(album.year, album.genres[0], lengthFacts(album))}</p>
        <p className="quiet album-format">
          <Name text={facts(tracks && formatFacts(tracks), album.tags?.labels[0])} />
        </p>
        <MarkButtons id={album.id} name={album.title} />
      </Heading>
      <Loaded
        query={query}
        skeleton={<Skeleton className="rows tracks" count={Math.min(album.trackCount, 12)} />}
      >
        {(tracks) => <AlbumTracks album={album} tracks={tracks} />}
      </Loaded>
    </section>
  );
}
