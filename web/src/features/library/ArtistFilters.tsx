import "./ArtistFilters.css";
import type { Artist, Region } from "../../generated/swift";
import type { LibraryPlace } from "../../platform/navigation/routes";
import { Chip, ChipRow } from "../../ui/Chips";
import { useServices } from "../../ui/useServices";
import { t } from "./strings";

export const regions: Region[] = ["china", "japan", "korea", "western", "other"];

export function isWithin({ region, letter }: LibraryPlace, artist: Artist): boolean {
  return (region ?? artist.region) === artist.region && (letter ?? artist.letter) === artist.letter;
}

/** Two rows of chips that narrow the artist row together. Only those that lead to someone are offered. */
export function ArtistFilters({ artists, place }: { artists: Artist[]; place: LibraryPlace }): JSX.Element {
  const { navigation } = useServices();
  const { region, letter } = place;
  const lettersOf = (region?: string): string[] => [
    ...new Set(artists.filter((artist) => isWithin({ region }, artist)).map((artist) => artist.letter)),
  ];

  function show(region: string | undefined, wanted: string | undefined): void {
    const letter = lettersOf(region).find((letter) => letter === wanted);
    navigation.replace({ screen: { name: "library", region, letter } });
  }

  return (
    <div>
      <ChipRow label={t.region} revealing={region}>
        <Chip aria-pressed={!region} onClick={() => show(undefined, letter)}>
          {t.allRegions}
        </Chip>
        {regions
          .filter((one) => one === region || artists.some((artist) => artist.region === one))
          .map((one) => (
            <Chip
              key={one}
              aria-pressed={one === region}
              onClick={() => show(one === region ? undefined : one, letter)}
            >
              {t.regions[one]}
            </Chip>
          ))}
      </ChipRow>
      <ChipRow className="filters-letters" label={t.letter} revealing={`${region} ${letter}`}>
        <Chip aria-pressed={!letter} onClick={() => show(region, undefined)}>
          {t.allLetters}
        </Chip>
        {lettersOf(region).map((one) => (
          <Chip
            key={one}
            aria-pressed={one === letter}
            onClick={() => show(region, one === letter ? undefined : one)}
          >
            {one}
          </Chip>
        ))}
      </ChipRow>
    </div>
  );
}
