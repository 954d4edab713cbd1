import { type FormEvent, useState } from "react";
import { t } from "../../strings";
import { Button } from "../../ui/Button";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { useOverlay } from "../../ui/Overlay";
import { Problem, RequestProblem } from "../../ui/Problem";
import { useAction } from "../../ui/useAction";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";

export function PasswordDialog(): JSX.Element {
  const { toasts } = useServices();
  const { accountAPI } = useSession();
  const [current, setCurrent] = useState("");
  const [wanted, setWanted] = useState("");
  const action = useAction();
  const show = useOverlay();
  const words = t.household;

  function submit(event: FormEvent): void {
    event.preventDefault();
    action.run(async () => {
      await accountAPI.changePassword({ current, new: wanted });
      accountAPI.appPasswords().refresh();
      show(undefined);
      toasts.show(words.passwordChanged);
    });
  }

  return (
    <Dialog title={words.changePassword} onClose={() => show(undefined)}>
      <form onSubmit={submit}>
        <div className="dialog-fields">
          <p className="quiet">{words.changePasswordHint}</p>
          <Field
            label={words.currentPassword}
            type="password"
            autoComplete="current-password"
            required
            value={current}
            onChange={setCurrent}
          />
          <Field
            label={words.newPassword}
            type="password"
            autoComplete="new-password"
            placeholder={t.passwordHint}
            required
            value={wanted}
            onChange={setWanted}
          />
          {action.error?.code === "wrongPassword" ? (
            <Problem text={words.wrongCurrentPassword} />
          ) : (
            <RequestProblem error={action.error} />
          )}
        </div>
        <DialogButtons>
          <Button onClick={() => show(undefined)}>{t.cancel}</Button>
          <Button type="submit" tone="primary" disabled={action.isBusy}>
            {t.save}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
