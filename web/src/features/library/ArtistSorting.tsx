import "./ArtistSorting.css";
import { type FormEvent, useId, useState } from "react";
import type { Artist } from "../../generated/swift";
import { Button, IconButton } from "../../ui/Button";
import { Chip, ChipRow } from "../../ui/Chips";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useServices } from "../../ui/useServices";
import { regions } from "../lists/queries";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** Lets the owner correct an artist's region and letter. */
export function ArtistSortingButton({ artist }: { artist: Artist }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="edit" label={t.editSorting} onClick={() => setOpen(true)} />
      {isOpen && <ArtistSortingDialog artist={artist} onClose={() => setOpen(false)} />}
    </>
  );
}

function ArtistSortingDialog({ artist, onClose }: { artist: Artist; onClose: () => void }): JSX.Element {
  const { navigation } = useServices();
  const session = useSession();
  const [region, setRegion] = useState(artist.corrections.region);
  const [sortName, setSortName] = useState(artist.corrections.sortName ?? "");
  const action = useAction();
  const hintID = useId();

  function save(event: FormEvent): void {
    event.preventDefault();
    action.run(async () => {
      await session.libraryAPI.correctSorting(artist, { region, sortName });
      const correct = (corrections: typeof artist.corrections) => () =>
        session.libraryAPI.correctSorting(artist, corrections);
      session.offerUndo(artist.name, correct(artist.corrections), correct({ region, sortName }));
      // The artist may no longer be under the chips that were chosen.
      navigation.replace({ screen: { name: "library", artist: artist.id } });
      onClose();
    });
  }

  return (
    <Dialog title={artist.name} onClose={onClose}>
      <form className="artist-sorting" onSubmit={save}>
        <p className="quiet">{t.sortedUnder(t.regions[artist.region], artist.letter)}</p>
        <h3>{t.region}</h3>
        <ChipRow label={t.region}>
          {[undefined, ...regions].map((one) => (
            <Chip key={one ?? ""} aria-pressed={one === region} onClick={() => setRegion(one)}>
              {one ? t.regions[one] : common.automatic}
            </Chip>
          ))}
        </ChipRow>
        <label>
          {t.sortName}
          <input
            className="text-field"
            autoComplete="off"
            aria-describedby={hintID}
            placeholder={artist.corrections.sortName ? artist.name : (artist.sortName ?? artist.name)}
            value={sortName}
            onChange={(event) => setSortName(event.target.value)}
          />
        </label>
        <p id={hintID} className="quiet">
          {t.sortNameHint}
        </p>
        <RequestProblem error={action.error} />
        <DialogButtons>
          <Button onClick={onClose}>{common.cancel}</Button>
          <Button type="submit" tone="primary" disabled={action.isBusy}>
            {common.save}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
