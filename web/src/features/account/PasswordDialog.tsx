import { type FormEvent, useState } from "react";
import { Button } from "../../ui/Button";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { useOverlay } from "../../ui/Overlay";
import { Problem, RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { t } from "./strings";

export function PasswordDialog(): JSX.Element {
  const { toasts } = useServices();
  const { accountAPI } = useSession();
  const [current, setCurrent] = useState("");
  const [wanted, setWanted] = useState("");
  const action = useAction();
  const show = useOverlay();

  function submit(event: FormEvent): void {
    event.preventDefault();
    action.run(async () => {
      await accountAPI.changePassword({ current, new: wanted });
      accountAPI.appPasswords().refresh();
      show(undefined);
      toasts.show(t.passwordChanged);
    });
  }

  return (
    <Dialog title={t.changePassword} onClose={() => show(undefined)}>
      <form onSubmit={submit}>
        <div className="dialog-fields">
          <p className="quiet">{t.changePasswordHint}</p>
          <Field
            label={t.currentPassword}
            type="password"
            autoComplete="current-password"
            required
            value={current}
            onChange={setCurrent}
          />
          <Field
            label={t.newPassword}
            type="password"
            autoComplete="new-password"
            placeholder={t.passwordHint}
            required
            value={wanted}
            onChange={setWanted}
          />
          {action.error?.code === "wrongPassword" ? (
            <Problem text={t.wrongCurrentPassword} />
          ) : (
            <RequestProblem error={action.error} />
          )}
        </div>
        <DialogButtons>
          <Button onClick={() => show(undefined)}>{common.cancel}</Button>
          <Button type="submit" tone="primary" disabled={action.isBusy}>
            {common.save}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
