import type { Album } from "../../generated/swift";
import { useServices } from "../../ui/useServices";
import { Cover } from "../artwork/Cover";
import { useAvailability } from "../downloads/Availability";
import { albumMenu } from "../items/menuContents";
import { Tile, type TileProps } from "../items/Tile";
import { creditName } from "./artistNames";

/** Unless told otherwise, it names the artist and opens the album's page. */
export function AlbumTile({ album, ...rest }: { album: Album } & Partial<TileProps>): JSX.Element {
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
