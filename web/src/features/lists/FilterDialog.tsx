import type { ListChoice, ListFlag, StoredList } from "../../generated/swift";
import { listFlags } from "../../generated/swift";
import { collator } from "../../platform/browser/text";
import { Button } from "../../ui/Button";
import { Chip, ChipRow } from "../../ui/Chips";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { useClose } from "../../ui/Overlay";
import { Picker } from "../../ui/Setting";
import { useQueryIfAny } from "../../ui/useQuery";
import { t as libraryStrings } from "../library/strings";
import { useSession, useView } from "../session/useSession";
import { descending, queryOf, regions } from "./queries";
import { t } from "./strings";
import { countOfFilters, useListChoice, withoutFilters } from "./useListChoice";

export interface FilterProps {
  /** Under which the choice is kept. */
  name: string;
  /** For a list of what is on the device. */
  stored?: Pick<StoredList, "genres" | "years">;
}

/** It stays open, and the list changes behind it. */
export function FilterDialog({ name, stored }: FilterProps): JSX.Element {
  const close = useClose();
  const [choice, setChoice] = useListChoice(name);
  const { flags } = choice;
  const set = (change: Partial<ListChoice>): void => setChoice({ ...choice, ...change });
  const toggle = (flag: ListFlag): void =>
    set({ flags: flags.includes(flag) ? flags.filter((one) => one !== flag) : [...flags, flag] });
  const { genres, years } = useFilterValues({ name, stored });
  const decades = [...years.map((year) => year - (year % 10)), choice.decade];
  const offersDownloads = useView("cache").isOpen && (!stored || flags.includes("downloaded"));

  // Names that are numbers would be put in order of their value, so each key has a mark before it.
  const options = (pairs: [string, string][]): Record<string, string> =>
    Object.fromEntries([["=", t.any], ...pairs.map(([value, label]) => [`=${value}`, label])]);
  return (
    <Dialog title={t.filter} className="list-filters" onClose={close}>
      <ChipRow label={t.showOnly}>
        {listFlags
          .filter((flag) => flag !== "downloaded" || offersDownloads)
          .map((flag) => (
            <Chip key={flag} aria-pressed={flags.includes(flag)} onClick={() => toggle(flag)}>
              {t.filters[flag]}
            </Chip>
          ))}
      </ChipRow>
      <Picker
        label={t.filters.genre}
        names={options([...genres, choice.genre].flatMap((genre) => (genre ? [[genre, genre]] : [])))}
        value={`=${choice.genre ?? ""}`}
        onChange={(value) => set({ genre: value.slice(1) || undefined })}
      />
      <Picker
        label={t.filters.decade}
        names={options(decades.flatMap((decade) => (decade ? [[String(decade), t.decade(decade)]] : [])))}
        value={`=${choice.decade ?? ""}`}
        onChange={(value) => set({ decade: Number(value.slice(1)) || undefined })}
      />
      <Picker
        label={libraryStrings.region}
        names={options(regions.map((region) => [region, libraryStrings.regions[region]]))}
        value={`=${choice.region ?? ""}`}
        onChange={(value) => set({ region: regions.find((region) => region === value.slice(1)) })}
      />
      <DialogButtons>
        <Button disabled={countOfFilters(choice) === 0} onClick={() => setChoice(withoutFilters(choice))}>
          {t.clearFilters}
        </Button>
        <Button tone="primary" onClick={close}>
          {t.done}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

/** The server is asked only for a list that is on it. */
function useFilterValues({ name, stored }: FilterProps): Pick<StoredList, "genres" | "years"> {
  const { libraryAPI, listsAPI } = useSession();
  const byYear = listsAPI.list("album", queryOf([], descending("year"))).outline;
  const genres = useQueryIfAny(stored ? undefined : libraryAPI.genres()).data ?? [];
  const years = useQueryIfAny(stored ? undefined : byYear).data?.sections ?? [];
  if (stored) return { genres: [...stored.genres].sort(collator.compare), years: stored.years };
  return {
    genres: genres.filter((genre) => !genre.isAudiobook || name === "audiobooks").map((genre) => genre.name),
    years: years.map(({ label }) => Number(label)),
  };
}
