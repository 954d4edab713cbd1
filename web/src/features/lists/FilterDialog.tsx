import type { ListChoice, ListFlag } from "../../generated/swift";
import { listFlags } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Chip, ChipRow } from "../../ui/Chips";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { useClose } from "../../ui/Overlay";
import { Picker } from "../../ui/Setting";
import { useQuery } from "../../ui/useQuery";
import { t as libraryStrings } from "../library/strings";
import { useSession, useView } from "../session/useSession";
import { descending, queryOf, regions } from "./queries";
import { t } from "./strings";
import { countOfFilters, useListChoice, withoutFilters } from "./useListChoice";

/** It stays open, and the list changes behind it. */
export function FilterDialog({ name }: { name: string }): JSX.Element {
  const close = useClose();
  const { libraryAPI, listsAPI } = useSession();
  const [choice, setChoice] = useListChoice(name);
  const { flags } = choice;
  const set = (change: Partial<ListChoice>): void => setChoice({ ...choice, ...change });
  const toggle = (flag: ListFlag): void =>
    set({ flags: flags.includes(flag) ? flags.filter((one) => one !== flag) : [...flags, flag] });
  const genres = (useQuery(libraryAPI.genres()).data ?? [])
    .filter((genre) => !genre.isAudiobook || name === "audiobooks")
    .map((genre) => genre.name);
  const years =
    useQuery(listsAPI.list("album", queryOf([], descending("year"))).outline).data?.sections ?? [];
  const decades = [...years.map(({ label }) => Math.floor(Number(label) / 10) * 10), choice.decade];
  const canDownload = useView("cache").isOpen;

  // Names that are numbers would be put in order of their value, so each key has a mark before it.
  const options = (pairs: [string, string][]): Record<string, string> =>
    Object.fromEntries([["=", t.any], ...pairs.map(([value, label]) => [`=${value}`, label])]);
  return (
    <Dialog title={t.filter} className="list-filters" onClose={close}>
      <ChipRow label={t.showOnly}>
        {listFlags
          .filter((flag) => flag !== "downloaded" || canDownload)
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
