import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "../../ui/Button";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { Field, verbatim } from "../../ui/Field";
import { useOverlay } from "../../ui/Overlay";
import { RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";

interface Props {
  words: { title: string; address: string; hint: string; verb: string; busy: string };
  add: (address: string) => Promise<unknown>;
  /** Further fields. */
  children?: ReactNode;
}

/** Asks for a station's or a feed's address. If that fails, it stays open with what was typed. */
export function AddByURLDialog({ words, add, children }: Props): JSX.Element {
  const show = useOverlay();
  const action = useAction();
  const [address, setAddress] = useState("");
  const close = (): void => show(undefined);

  function submit(event: FormEvent): void {
    event.preventDefault();
    action.run(() => add(address).then(close));
  }

  return (
    <Dialog title={words.title} onClose={close}>
      <form onSubmit={submit}>
        <div className="dialog-fields">
          <Field
            label={words.address}
            hint={words.hint}
            inputMode="url"
            placeholder="https://"
            value={address}
            onChange={setAddress}
            {...verbatim}
          />
          {children}
          <RequestProblem error={action.error} />
        </div>
        <DialogButtons>
          <Button onClick={close}>{common.cancel}</Button>
          <Button type="submit" tone="primary" disabled={action.isBusy || address.trim() === ""}>
            {action.isBusy ? words.busy : words.verb}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
