import type { Screen } from "../../platform/navigation/routes";
import "./Links.css";
import type { Item, Track } from "../../generated/swift";
import { Name } from "../../ui/Name";
import { linkTo } from "../../ui/useLink";
import { creditName } from "../library/artistNames";
import { t as libraryStrings } from "../library/strings";
import { useSession } from "../session/useSession";

interface Props {
  screen: Screen;
  name: string | undefined;
  /** In place of only going there. */
  onOpen?: () => void;
}

/** A name that leads to its page. From the full player, that page takes the player's place. */
export function NameLink({ screen, name, onOpen }: Props): JSX.Element {
  const { tapNavigation } = useSession();
  const open = onOpen ?? (() => tapNavigation.open(screen));
  return (
    <a className="name-link" {...linkTo(screen, open)}>
      <Name className="one-line" text={name} />
    </a>
  );
}

export function ArtistLink({ id, name }: { id: string | undefined; name: string | undefined }): JSX.Element {
  const text = creditName(name) ?? libraryStrings.artistKinds.unknown;
  return id ? (
    <NameLink screen={{ name: "artist", artist: id }} name={text} />
  ) : (
    <Name className="one-line" text={text} />
  );
}

/** A credit as one link or, if it names several artists, one for each. */
export function ArtistLinks(props: {
  artists: Track["artists"];
  id: string | undefined;
  credit: string | undefined;
}): JSX.Element {
  const { artists, id, credit } = props;
  if (artists.length < 2) return <ArtistLink id={artists[0]?.id ?? id} name={credit} />;
  return (
    <>
      {artists.map((artist, place) => (
        <ArtistLink
          key={artist.id}
          id={artist.id}
          name={artist.name + (place + 1 < artists.length ? "," : "")}
        />
      ))}
    </>
  );
}

/** The album opens with the item in the middle. */
export function AlbumLink({ item }: { item: Item }): JSX.Element {
  const { tapNavigation } = useSession();
  if (!item.albumID) return <Name className="one-line" text={item.album} />;
  return (
    <NameLink
      screen={{ name: "album", album: item.albumID }}
      name={item.album}
      onOpen={() => tapNavigation.showAlbum(item)}
    />
  );
}
