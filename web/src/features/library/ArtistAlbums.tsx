import { ArtistLink } from "../items/Links";
import "./ArtistAlbums.css";
import { useEffect, useRef } from "react";
import type { Album, Artist } from "../../generated/swift";
import { scrollBehavior } from "../../platform/browser/viewport";
import { IconButton } from "../../ui/Button";
import { facts } from "../../ui/facts";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { useServices } from "../../ui/useServices";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { Cover } from "../artwork/Cover";
import { useTint } from "../artwork/useTint";
import { MenuButton } from "../items/Menu";
import { t as itemsStrings } from "../items/strings";
import { t as radioStrings } from "../radio/strings";
import { SelectionBar } from "../selection/SelectionBar";
import { useListSelection } from "../selection/useSelection";
import { useSession } from "../session/useSession";
import { useArtistActions } from "../tidy/menuActions";
import { t as tidyStrings } from "../tidy/strings";
import { AlbumContents } from "./AlbumContents";
import { AlbumTile } from "./AlbumTile";
import { ArtistSortingButton } from "./ArtistSorting";
import { artistName } from "./artistNames";
import { t } from "./strings";
import { useStableSelection } from "./useStableSelection";

interface Props {
  artist: Artist;
  album: string | undefined;
  onChoose: (album: Album) => void;
}

/** An artist's albums as a grid, and the chosen one below. An only album needs no grid. */
export function ArtistAlbums(props: Props): JSX.Element {
  const { artist } = props;
  const { libraryAPI, user } = useSession();
  const skeleton =
    artist.albumCount > 1 ? (
      <Skeleton className="tiles" count={Math.min(artist.albumCount, 12)} />
    ) : (
      <div className="albums-tracks" />
    );
  return (
    <section className="albums">
      <header className="albums-header">
        <h2>
          <ArtistLink id={artist.id} name={artistName(artist)} />
        </h2>
        <span className="quiet">
          {artist.albumCount > 0 ? t.albumCount(artist.albumCount) : t.guestArtist}
        </span>
        {artist.kind === "named" && <RadioButton artist={artist} />}
        {user.mayEdit && artist.kind === "named" && <OwnerButtons artist={artist} />}
      </header>
      <Loaded query={libraryAPI.albumsOf(artist.id)} skeleton={skeleton}>
        {(albums) => <Grid albums={albums} {...props} />}
      </Loaded>
    </section>
  );
}

function RadioButton({ artist: { id, name } }: { artist: Artist }): JSX.Element {
  const { player } = useSession();
  return (
    <IconButton
      className="toggle"
      icon="radio"
      label={radioStrings.startRadio}
      onClick={() => player.send({ type: "radio", event: { type: "start", seed: { artist: id, name } } })}
    />
  );
}

function OwnerButtons({ artist }: { artist: Artist }): JSX.Element {
  const cover = <Cover artwork={artist.artwork} name={artist.name} size="small" isRound />;
  return (
    <>
      <ArtistSortingButton artist={artist} />
      <MenuButton
        label={tidyStrings.menu.artist}
        name={artist.name}
        cover={cover}
        actions={useArtistActions(artist)}
      />
    </>
  );
}

function Grid({ albums, artist, album, onChoose }: Props & { albums: Album[] }): JSX.Element {
  const { navigation } = useServices();
  const chosen = useStableSelection(albums, album);
  const selection = useListSelection(albums.map((album) => ({ key: album.id, album })));
  const tracksStart = useRef<HTMLDivElement>(null);
  const tint = useTint(chosen && { artwork: chosen.artwork, name: chosen.title });

  // Editions of one album often differ only at the end.
  const hasLongTitles = albums.some(({ title }) => title.length > 28);
  const isOwn = ({ artists }: Album): boolean => artists.some(({ id }) => id === artist.id);

  // Below a long grid, the tracks would change out of sight.
  useEffect(() => {
    if (!album || navigation.lastKind !== "open") return;
    tracksStart.current?.scrollIntoView({ block: "nearest", behavior: scrollBehavior() });
  }, [album, navigation]);

  return (
    <>
      {albums.length > 1 && (
        <VirtualList
          label={t.albums}
          className={hasLongTitles ? "tiles tiles-tall" : "tiles"}
          {...cellsOf(albums, (album, index) => ({
            key: album.id,
            content: (
              <AlbumTile
                album={album}
                detail={facts(
                  album.year,
                  isOwn(album) ? itemsStrings.trackCount(album.trackCount) : t.appearsOn,
                )}
                isChosen={album === chosen}
                selectable={selection.of({ key: album.id, album }, index)}
                onTap={() => onChoose(album)}
              />
            ),
          }))}
        />
      )}
      <div className="albums-tracks" {...tint}>
        <div className="albums-tracks-start" ref={tracksStart} />
        {chosen && <AlbumContents key={chosen.id} album={chosen} />}
      </div>
      <SelectionBar selection={selection} />
    </>
  );
}
