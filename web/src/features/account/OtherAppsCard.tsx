import "./OtherAppsCard.css";
import { type FormEvent, useState } from "react";
import type { AppPassword, IssuedAppPassword } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { CardList, CardListItem } from "../../ui/CardList";
import { Copyable, Copyables } from "../../ui/Copyable";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { dateAndTime } from "../../ui/formatTime";
import { RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** What to type into an OpenSubsonic app, and the passwords that have been made for such apps. */
export function OtherAppsCard(): JSX.Element {
  const { accountAPI, server, user } = useSession();
  const passwords = useQuery(accountAPI.appPasswords()).data ?? [];
  const [name, setName] = useState("");
  const [issued, setIssued] = useState<IssuedAppPassword>();
  const action = useAction();
  const fresh = passwords.some(({ id }) => id === issued?.appPassword.id) ? issued : undefined;

  function create(event: FormEvent): void {
    event.preventDefault();
    action.run(async () => {
      setIssued(await accountAPI.createAppPassword(name));
      setName("");
    });
  }

  return (
    <Card>
      <p className="quiet">{t.otherAppsHint}</p>
      <Copyables>
        <Copyable name={common.address} value={server.address.replace(/\/$/, "")} />
        <Copyable name={t.username} value={user.name} />
        {fresh && (
          <Copyable
            name={t.appPassword}
            value={fresh.secret}
            note={t.appPasswordHint(fresh.appPassword.name)}
          />
        )}
      </Copyables>
      <form className="apps-form" onSubmit={create}>
        <input
          className="text-field"
          autoComplete="off"
          maxLength={64}
          aria-label={t.appName}
          placeholder={t.appName}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Button type="submit" disabled={action.isBusy || !name.trim()}>
          {t.createAppPassword}
        </Button>
      </form>
      <RequestProblem error={action.error} />
      {passwords.length > 0 && (
        <CardList>
          {passwords.map((password) => (
            <PasswordRow key={password.id} password={password} />
          ))}
        </CardList>
      )}
    </Card>
  );
}

function PasswordRow({ password }: { password: AppPassword }): JSX.Element {
  const { toasts } = useServices();
  const { accountAPI } = useSession();
  const [isAsking, setAsking] = useState(false);
  const action = useAction();

  const revoke = (): void =>
    action.run(() => accountAPI.revokeAppPassword(password).then(() => toasts.show(common.revoked)));
  return (
    <CardListItem name={password.name} detail={dateAndTime(password.createdAt)}>
      <Button
        tone="bare"
        data-dangerous
        aria-label={t.revokeNamed(password.name)}
        onClick={() => setAsking(true)}
      >
        {common.revoke}
      </Button>
      {isAsking && (
        <Dialog title={t.revokeNamed(password.name)} onClose={() => setAsking(false)}>
          <p>{t.revokeAppPasswordWarning}</p>
          <RequestProblem error={action.error} />
          <DialogButtons>
            <Button onClick={() => setAsking(false)}>{common.cancel}</Button>
            <Button tone="primary" disabled={action.isBusy} onClick={revoke}>
              {common.revoke}
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </CardListItem>
  );
}
