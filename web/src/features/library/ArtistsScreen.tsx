import { useCallback } from "react";
import type { Artist, ListOutline, ListSection } from "../../generated/swift";
import type { LibraryPlace } from "../../platform/navigation/routes";
import type { PagedList } from "../../platform/server/pagedList";
import { EmptyState } from "../../ui/EmptyState";
import { LoadFailure, LoadProblem } from "../../ui/Loaded";
import { usePagedList } from "../../ui/usePagedList";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { artistsOf, regions } from "../lists/queries";
import { useSession } from "../session/useSession";
import { ArtistAlbums } from "./ArtistAlbums";
import { ArtistFilters } from "./ArtistFilters";
import { ArtistRow, ArtistRowSkeleton } from "./ArtistRow";
import { EmptyLibrary } from "./EmptyLibrary";
import { t } from "./strings";
import { useChosenArtist, useIndexOfArtist } from "./useChosenArtist";

/** Three axes on one page: artists across, the chosen one's albums below, and the chosen album's tracks. */
export function ArtistsScreen({ place }: { place: LibraryPlace }): JSX.Element {
  const region = regions.find((one) => one === place.region);
  const list = useSession().listsAPI.list("artist", artistsOf(region));
  const { data: outline, error, retry } = useQuery(list.outline);
  if (outline?.total === 0 && !region) return <EmptyLibrary />;

  // A letter that the region lacks gives way to all of its artists.
  const section = outline?.sections.find(({ label }) => label === place.letter);
  const shown = { ...place, region, letter: outline ? section?.label : place.letter };
  const isEmpty = outline?.total === 0 && !place.artist;
  return (
    <>
      {outline && <LoadProblem error={error} hasData onRetry={retry} />}
      <ArtistFilters place={shown} letters={[...new Set(outline?.sections.map(({ label }) => label))]} />
      {!outline && (error ? <LoadFailure error={error} onRetry={retry} /> : <ArtistRowSkeleton />)}
      {isEmpty && <EmptyState icon="music" title={t.noArtistsHere} text={t.noArtistsHereHint} />}
      {outline && !isEmpty && (
        <ArtistBrowser
          key={`${region} ${section?.label}`}
          {...{ list, outline }}
          part={section ?? { offset: 0, count: outline.total }}
          place={shown}
        />
      )}
    </>
  );
}

interface Props {
  list: PagedList<Artist>;
  outline: ListOutline;
  /** The stretch of the list that the row shows. */
  part: Pick<ListSection, "offset" | "count">;
  place: LibraryPlace;
}

function ArtistBrowser({ list, outline, part, place }: Props): JSX.Element {
  const { navigation } = useServices();
  const rows = usePagedList(list);
  const { artist: chosen, error } = useChosenArtist(list, part.offset, place);
  const found = useIndexOfArtist(list, outline, chosen);
  const { onRange } = rows;
  const { offset } = part;
  const onRowRange = useCallback(
    (first: number, count: number) => onRange(offset + first, count),
    [onRange, offset],
  );
  if (!chosen) return error ? <LoadFailure error={error} onRetry={rows.retry} /> : <ArtistRowSkeleton />;

  // An artist whom the row does not have, such as a guest, joins it at the front.
  const isListed = found !== null && found !== undefined && found >= offset && found < offset + part.count;
  const extra = found === undefined || isListed ? 0 : 1;
  const { region, letter } = place;
  const choose = (artist: string, album?: string): void =>
    navigation.go({ screen: { name: "library", region, letter, artist, album } });
  return (
    <>
      <ArtistRow
        count={part.count + extra}
        at={(index) => (index < extra ? chosen : rows.at(offset + index - extra))}
        onRange={onRowRange}
        chosen={chosen}
        chosenIndex={found === undefined ? undefined : isListed ? found - offset : 0}
        onChoose={({ id }) => choose(id)}
      />
      <ArtistAlbums
        key={chosen.id}
        artist={chosen}
        album={place.album}
        onChoose={({ id }) => choose(chosen.id, id)}
      />
    </>
  );
}
