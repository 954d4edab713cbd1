import { useServices } from "../../ui/useServices";
import { Cover } from "../artwork/Cover";
import { useAvailability } from "../downloads/Availability";
import type { ArtistFacts } from "../items/menuContents";
import { artistMenu } from "../items/menuContents";
import { Row } from "../items/Row";
import { Tile } from "../items/Tile";
import { MarkBadges } from "../marks/Marks";

interface Props {
  artist: ArtistFacts;
  detail?: string;
  isTile?: boolean;
}

/** An artist in a list or a grid. It opens their page. */
export function ArtistEntry({ artist, detail, isTile }: Props): JSX.Element {
  const { navigation } = useServices();
  const availability = useAvailability((storedLookup) => storedLookup.artist(artist.id));
  const menu = artistMenu(artist);
  const onTap = (): void => navigation.go({ screen: { name: "artist", artist: artist.id } });
  const shared = { title: menu.name, detail, availability, menu, onTap };
  if (!isTile) return <Row leading={menu.cover} note={<MarkBadges id={artist.id} />} {...shared} />;
  const cover = <Cover artwork={artist.artwork} name={menu.name} size="medium" isRound />;
  return <Tile cover={cover} marked={artist.id} isRound {...shared} />;
}
