import "./Tile.css";
import type { ReactNode } from "react";
import { creditName } from "../format";
import type { Album } from "../generated/swift";
import { useServices } from "../hooks";
import { Cover } from "./Cover";
import { albumMenu, type MenuContents, useMenu } from "./Menu";
import { Name } from "./Name";

interface Props {
  title: string;
  detail: string | undefined;
  cover: ReactNode;
  isChosen?: boolean;
  onTap: () => void;
  menu: MenuContents;
}

/** A cover with its name below, in a grid or on a shelf. */
export function Tile({ title, detail, cover, isChosen, onTap, menu }: Props): JSX.Element {
  const { triggers } = useMenu(menu);
  return (
    <button type="button" className="tile" aria-pressed={isChosen} onClick={onTap} {...triggers}>
      <span className="tile-cover">{cover}</span>
      <Name className="two-lines tile-title" text={title} />{" "}
      <Name className="one-line tile-detail" text={detail} />
    </button>
  );
}

/** Unless told otherwise, it names the artist and opens the album's page. */
export function AlbumTile({ album, ...rest }: { album: Album } & Partial<Props>): JSX.Element {
  const { navigation } = useServices();
  return (
    <Tile
      title={album.title}
      detail={creditName(album.artistName)}
      cover={<Cover artwork={album.artwork} name={album.title} size="medium" />}
      onTap={() => navigation.go({ screen: { name: "album", album: album.id } })}
      menu={albumMenu(album)}
      {...rest}
    />
  );
}
