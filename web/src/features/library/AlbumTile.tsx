import { facts } from "../../ui/facts";
import { useServices } from "../../ui/useServices";
import { Cover } from "../artwork/Cover";
import { useAvailability } from "../downloads/Availability";
import type { AlbumFacts } from "../items/menuContents";
import { albumMenu } from "../items/menuContents";
import type { TileProps } from "../items/Tile";
import { Tile } from "../items/Tile";
import { creditName } from "./artistNames";

interface Props extends Partial<TileProps> {
  album: AlbumFacts;
  /** What its list is sorted by. */
  fact?: string | number;
}

/** Unless told otherwise, it names the artist and opens the album's page. The year tells two recordings apart. */
export function AlbumTile({ album, fact, ...rest }: Props): JSX.Element {
  const { navigation } = useServices();
  const availability = useAvailability((storedLookup) => storedLookup.album(album.id, album.trackCount));
  const artist = "detail" in rest ? undefined : album.artistID;
  return (
    <Tile
      title={album.title}
      detail={facts(
        fact ?? (album.isClassical && (album.tags?.originalDate?.slice(0, 4) ?? album.year)),
        creditName(album.artistName),
      )}
      cover={<Cover artwork={album.artwork} name={album.title} size="medium" />}
      onTap={() => navigation.go({ screen: { name: "album", album: album.id } })}
      onDetailClick={artist ? () => navigation.go({ screen: { name: "artist", artist } }) : undefined}
      availability={availability}
      marked={album.id}
      menu={albumMenu(album)}
      {...rest}
    />
  );
}
