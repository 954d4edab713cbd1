import type { OutsideAlbum } from "../../generated/swift";
import { useServices } from "../../ui/useServices";
import { Cover } from "../artwork/Cover";
import { Tile } from "../items/Tile";

export function OutsideAlbumTile({ album }: { album: OutsideAlbum }): JSX.Element {
  const { navigation } = useServices();
  const { id, title, artist, artwork, artistID } = album;
  const cover = <Cover artwork={artwork} name={title} size="small" />;
  return (
    <Tile
      title={title}
      detail={artist}
      cover={<Cover artwork={artwork} name={title} size="medium" />}
      menu={{ name: title, detail: artist, cover, artist: artistID }}
      onTap={() => navigation.go({ screen: { name: "discover", album: id } })}
    />
  );
}
