import type { Artist } from "../../generated/swift";
import type { LibraryPlace } from "../../platform/navigation/routes";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { ArtistAlbums } from "./ArtistAlbums";
import { ArtistFilters, isWithin } from "./ArtistFilters";
import { ArtistRow, ArtistRowSkeleton } from "./ArtistRow";
import { EmptyLibrary } from "./EmptyLibrary";
import { t } from "./strings";
import { useStableSelection } from "./useStableSelection";

/** Three axes on one page: artists across, the chosen one's albums below, and the chosen album's tracks. */
export function ArtistsScreen({ place }: { place: LibraryPlace }): JSX.Element {
  return (
    <Loaded query={useSession().libraryAPI.artists()} skeleton={<ArtistRowSkeleton />}>
      {(artists) => <Artists artists={artists} place={place} />}
    </Loaded>
  );
}

interface Props {
  artists: Artist[];
  place: LibraryPlace;
}

function Artists({ artists, place }: Props): JSX.Element {
  if (artists.length === 0) return <EmptyLibrary />;
  const listed = artists.filter((artist) => isWithin(place, artist));
  const unlisted = listed.some(({ id }) => id === place.artist) ? undefined : place.artist;
  return (
    <>
      <ArtistFilters artists={artists} place={place} />
      {unlisted ? (
        <UnlistedArtist id={unlisted} artists={listed} place={place} />
      ) : (
        <ArtistBrowser key={`${place.region} ${place.letter}`} artists={listed} place={place} />
      )}
    </>
  );
}

/** An artist whom the row does not have, such as a guest who was found by search, joins it at the front. */
function UnlistedArtist({ id, artists, place }: Props & { id: string }): JSX.Element {
  const { data: unlisted, error } = useQuery(useSession().libraryAPI.artist(id));
  if (!unlisted || error?.code === "notFound")
    return error ? <ArtistBrowser artists={artists} place={place} /> : <ArtistRowSkeleton />;
  // The id may be one that has been merged into a listed artist's.
  const row = artists.some((artist) => artist.id === unlisted.id) ? artists : [unlisted, ...artists];
  return <ArtistBrowser artists={row} place={{ ...place, artist: unlisted.id }} />;
}

function ArtistBrowser({ artists, place }: Props): JSX.Element {
  const { navigation } = useServices();
  const chosen = useStableSelection(artists, place.artist);
  if (!chosen) return <EmptyState icon="music" title={t.noArtistsHere} text={t.noArtistsHereHint} />;

  const { region, letter } = place;
  const choose = (artist: string, album?: string): void =>
    navigation.go({ screen: { name: "library", region, letter, artist, album } });
  return (
    <>
      <ArtistRow artists={artists} chosen={chosen} onChoose={({ id }) => choose(id)} />
      <ArtistAlbums
        key={chosen.id}
        artist={chosen}
        album={place.album}
        onChoose={({ id }) => choose(chosen.id, id)}
      />
    </>
  );
}
