import { useServices } from "../../ui/useServices";
import { useAvailability } from "../downloads/Availability";
import type { ArtistFacts } from "../items/menuContents";
import { artistMenu } from "../items/menuContents";
import { Row } from "../items/Row";
import { MarkBadges } from "../marks/Marks";

/** An artist in a list. It opens their page. */
export function ArtistListRow({ artist, detail }: { artist: ArtistFacts; detail?: string }): JSX.Element {
  const { navigation } = useServices();
  const availability = useAvailability((storedLookup) => storedLookup.artist(artist.id));
  const menu = artistMenu(artist);
  return (
    <Row
      title={menu.name}
      leading={menu.cover}
      note={<MarkBadges id={artist.id} />}
      {...{ detail, availability, menu }}
      onTap={() => navigation.go({ screen: { name: "artist", artist: artist.id } })}
    />
  );
}
