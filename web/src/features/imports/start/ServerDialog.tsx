import { type FormEvent, useState } from "react";
import { Button } from "../../../ui/Button";
import { Dialog, DialogButtons } from "../../../ui/Dialog";
import { Field, verbatim } from "../../../ui/Field";
import { useOverlay } from "../../../ui/Overlay";
import { RequestProblem } from "../../../ui/Problem";
import { common } from "../../../ui/strings";
import { useAction } from "../../../ui/useAction";
import { useSession } from "../../session/useSession";
import { t } from "../strings";
import { useOpenImport } from "./useOpenImport";

/** Signs in to an OpenSubsonic server, to import from it. */
export function ServerDialog(): JSX.Element {
  const { importsAPI } = useSession();
  const openImport = useOpenImport();
  const show = useOverlay();
  const action = useAction();
  const [address, setAddress] = useState("");
  const [username, setUsername] = useState("");
  const [password, setPassword] = useState("");
  const close = (): void => show(undefined);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const account = { address: address.trim(), username, password };
    action.run(() => importsAPI.startWithServer(account).then(openImport));
  }

  return (
    <Dialog title={t.server.title} onClose={close}>
      <form onSubmit={submit}>
        <div className="dialog-fields">
          <Field
            label={t.server.address}
            placeholder="https://music.example.com"
            inputMode="url"
            value={address}
            onChange={setAddress}
            {...verbatim}
          />
          <Field label={t.server.username} value={username} onChange={setUsername} {...verbatim} />
          <Field
            label={t.server.password}
            hint={t.server.passwordHint}
            type="password"
            // Otherwise the browser would fill in the password for Earshot.
            autoComplete="new-password"
            value={password}
            onChange={setPassword}
          />
          <RequestProblem error={action.error} />
        </div>
        <DialogButtons>
          <Button onClick={close}>{common.cancel}</Button>
          <Button type="submit" tone="primary" disabled={action.isBusy || !address.trim() || !username}>
            {action.isBusy ? t.server.connecting : t.preview}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
