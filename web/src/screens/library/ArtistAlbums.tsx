import "./ArtistAlbums.css";
import { useEffect, useRef } from "react";
import { scrollBehavior } from "../../adapters/browser";
import { Cover } from "../../components/Cover";
import { Loaded, Skeleton } from "../../components/Loaded";
import { Name } from "../../components/Name";
import { artistName, facts } from "../../format";
import type { Album, Artist } from "../../generated/swift";
import { useSession } from "../../hooks";
import { t } from "../../strings";
import { AlbumTracks } from "./AlbumTracks";
import { FilingButton } from "./Filing";
import { useChoice } from "./useChoice";

interface Props {
  artist: Artist;
  album: string | undefined;
  onChoose: (album: Album) => void;
}

/** An artist's albums as a grid, and the chosen one's tracks below. */
export function ArtistAlbums(props: Props): JSX.Element {
  const { artist } = props;
  const { catalog, user } = useSession();
  const skeleton = <Skeleton className="albums-grid" count={Math.min(artist.albumCount || 1, 12)} />;
  return (
    <section>
      <header className="albums-header">
        <h2>
          <Name text={artistName(artist)} />
        </h2>
        <span className="quiet">
          {artist.albumCount > 0 ? t.albumCount(artist.albumCount) : t.guestArtist}
        </span>
        {user.isOwner && artist.kind === "named" && <FilingButton artist={artist} />}
      </header>
      <Loaded query={catalog.albums(artist.id)} skeleton={skeleton}>
        {(albums) => <Grid albums={albums} {...props} />}
      </Loaded>
    </section>
  );
}

function Grid({ albums, artist, album, onChoose }: Props & { albums: Album[] }): JSX.Element {
  const chosen = useChoice(albums, album);
  const tracksStart = useRef<HTMLDivElement>(null);

  const isOwn = ({ artists }: Album): boolean => artists.some(({ id }) => id === artist.id);

  // Below a long grid, the tracks would change out of sight.
  useEffect(() => {
    if (album) tracksStart.current?.scrollIntoView({ block: "nearest", behavior: scrollBehavior() });
  }, [album]);

  return (
    <>
      <ul className="albums-grid" aria-label={t.albums}>
        {albums.map((album) => (
          <li key={album.id}>
            <button type="button" aria-pressed={album === chosen} onClick={() => onChoose(album)}>
              <Cover artwork={album.artwork} name={album.title} size="medium" />
              <Name className="two-lines albums-title" text={album.title} />
              <span className="one-line albums-facts">
                {facts(album.year, isOwn(album) ? t.trackCount(album.trackCount) : t.appearsOn)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <div className="albums-tracks">
        <div className="albums-tracks-start" ref={tracksStart} />
        {chosen && <AlbumTracks album={chosen} artist={artist} />}
      </div>
    </>
  );
}
