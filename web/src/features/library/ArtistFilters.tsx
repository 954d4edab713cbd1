import "./ArtistFilters.css";
import { useState } from "react";
import type { LibraryPlace } from "../../platform/navigation/routes";
import { Chip, ChipRow } from "../../ui/Chips";
import { Icon } from "../../ui/Icon";
import { common } from "../../ui/strings";
import { useLayout } from "../../ui/useLayout";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { regions } from "../lists/queries";
import { useSession } from "../session/useSession";
import { t } from "./strings";

interface Props {
  place: LibraryPlace;
  /** Those of the chosen region's artists. */
  letters: string[];
}

/**
 * Two rows of chips that narrow the artist row together. Only those that lead to someone are offered.
 * A phone shows the letters when they are asked for.
 */
export function ArtistFilters({ place: { region, letter }, letters }: Props): JSX.Element {
  const { navigation } = useServices();
  const offered = useQuery(useSession().listsAPI.regions()).data ?? [];
  const isPhone = useLayout() === "phone";
  const [wantsLetters, setWantsLetters] = useState(letter !== undefined);
  const hasLetters = wantsLetters || !isPhone;
  const show = (region: string | undefined, letter: string | undefined): void =>
    navigation.replace({ screen: { name: "library", region, letter } });

  return (
    <div className="filters">
      <ChipRow label={t.region} revealing={region}>
        <Chip aria-pressed={!region} onClick={() => show(undefined, letter)}>
          {t.allRegions}
        </Chip>
        {regions
          .filter((one) => one === region || offered.includes(one))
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
      {isPhone && (
        <Chip
          aria-label={common.actOn(t.letter, letter ?? t.allLetters)}
          aria-expanded={wantsLetters}
          data-on={letter !== undefined}
          onClick={() => setWantsLetters(!wantsLetters)}
        >
          {letter ?? t.allLetters}
          <Icon name={wantsLetters ? "open" : "close"} />
        </Chip>
      )}
      {hasLetters && (
        <ChipRow className="filters-letters" label={t.letter} revealing={`${region} ${letter}`}>
          <Chip aria-pressed={!letter} onClick={() => show(region, undefined)}>
            {t.allLetters}
          </Chip>
          {letters.map((one) => (
            <Chip
              key={one}
              aria-pressed={one === letter}
              onClick={() => show(region, one === letter ? undefined : one)}
            >
              {one}
            </Chip>
          ))}
        </ChipRow>
      )}
    </div>
  );
}
