import "./Tile.css";
import type { ReactNode } from "react";
import type { Album } from "../../generated/swift";
import { creditName } from "../../ui/formatTime";
import { Name } from "../../ui/Name";
import { useServices } from "../../ui/useQuery";
import { Cover } from "../artwork/Cover";
import { AvailabilityMark, useAvailability } from "../downloads/Availability";
import type { Availability } from "../downloads/adapters/storedLookup";
import { albumMenu, type MenuContents, useMenu } from "./Menu";

interface Props {
  title: string;
  detail: string | undefined;
  cover: ReactNode;
  isChosen?: boolean;
  availability?: Availability;
  onTap: () => void;
  menu: MenuContents;
}

/** A cover with its name below, in a grid or on a shelf. */
export function Tile({ title, detail, cover, isChosen, availability, onTap, menu }: Props): JSX.Element {
  const { triggers } = useMenu(menu);
  return (
    <button
      type="button"
      className="tile"
      aria-pressed={isChosen}
      data-away={availability === "away" || undefined}
      onClick={onTap}
      {...triggers}
    >
      <span className="tile-cover">
        {cover}
        <AvailabilityMark availability={availability} />
      </span>
      <Name className="two-lines tile-title" text={title} />{" "}
      <Name className="one-line tile-detail" text={detail} />
    </button>
  );
}

/** Unless told otherwise, it names the artist and opens the album's page. */
export function AlbumTile({ album, ...rest }: { album: Album } & Partial<Props>): JSX.Element {
  const { navigation } = useServices();
  const availability = useAvailability((storedLookup) => storedLookup.album(album.id, album.trackCount));
  return (
    <Tile
      title={album.title}
      detail={creditName(album.artistName)}
      cover={<Cover artwork={album.artwork} name={album.title} size="medium" />}
      onTap={() => navigation.go({ screen: { name: "album", album: album.id } })}
      availability={availability}
      menu={albumMenu(album)}
      {...rest}
    />
  );
}
