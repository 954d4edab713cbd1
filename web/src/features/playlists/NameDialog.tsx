import { type FormEvent, type ReactNode, useState } from "react";
import { playlistNameLengthLimit } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { t } from "./strings";

interface Props {
  title: string;
  initial?: string;
  onName: (name: string) => void;
  children?: ReactNode;
}

/** Asks for a playlist's name. */
export function NameDialog({ title, initial = "", onName, children }: Props): JSX.Element {
  const show = useOverlay();
  const [name, setName] = useState(initial);
  const close = (): void => show(undefined);

  function submit(event: FormEvent): void {
    event.preventDefault();
    close();
    onName(name);
  }

  return (
    <Dialog title={title} onClose={close}>
      <form onSubmit={submit}>
        <input
          className="text-field dialog-field"
          aria-label={t.playlistName}
          placeholder={t.playlistName}
          autoComplete="off"
          enterKeyHint="done"
          maxLength={playlistNameLengthLimit}
          value={name}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setName(event.target.value)}
        />
        <DialogButtons>
          <Button onClick={close}>{common.cancel}</Button>
          <Button type="submit" tone="primary" disabled={name.trim() === ""}>
            {common.save}
          </Button>
        </DialogButtons>
      </form>
      {children}
    </Dialog>
  );
}
