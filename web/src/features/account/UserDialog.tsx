import { type FormEvent, useState } from "react";
import type { Member, MusicFolder, Rights, User } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { Field, verbatim } from "../../ui/Field";
import { useOverlay } from "../../ui/Overlay";
import { RequestProblem } from "../../ui/Problem";
import { Switch } from "../../ui/Setting";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** Changes a user or, with none, adds one. */
export function UserDialog({ member, folders }: { member?: Member; folders: MusicFolder[] }): JSX.Element {
  const { usersAPI } = useSession();
  const [username, setUsername] = useState("");
  const [password, setPassword] = useState("");
  const [rights, setRights] = useState<Rights>(member?.rights ?? { mayEdit: false, mayCreate: true });
  const action = useAction();
  const show = useOverlay();

  function submit(event: FormEvent): void {
    event.preventDefault();
    action.run(async () => {
      if (member) await usersAPI.change(member.user, rights, password);
      else await usersAPI.add({ username, password, rights });
      show(undefined);
    });
  }

  return (
    <Dialog title={member?.user.name ?? t.addUser} onClose={() => show(undefined)}>
      <form onSubmit={submit}>
        <div className="dialog-fields">
          {!member && (
            <Field label={t.username} required value={username} onChange={setUsername} {...verbatim} />
          )}
          <Field
            label={member ? t.newPassword : t.password}
            hint={member && t.resetHint}
            placeholder={t.passwordHint}
            required={!member}
            value={password}
            onChange={setPassword}
            {...verbatim}
          />
          <RightsFields rights={rights} folders={folders} onChange={setRights} />
          {member && <RemoveButton user={member.user} />}
          <RequestProblem error={action.error} />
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

interface RightsProps {
  rights: Rights;
  folders: MusicFolder[];
  onChange: (rights: Rights) => void;
}

function RightsFields({ rights, folders, onChange }: RightsProps): JSX.Element {
  const chosen = rights.folders;
  const choose = (folders: number[] | undefined): void => onChange({ ...rights, folders });
  return (
    <>
      <Switch
        label={t.mayCreate}
        value={rights.mayCreate}
        onChange={(mayCreate) => onChange({ ...rights, mayCreate })}
      />
      <Switch
        label={t.mayEdit}
        hint={t.mayEditHint}
        value={rights.mayEdit}
        onChange={(mayEdit) => onChange({ ...rights, mayEdit })}
      />
      <Switch
        label={t.everyFolder}
        value={!chosen}
        onChange={(isAll) => choose(isAll ? undefined : folders.map(({ number }) => number))}
      />
      {chosen &&
        folders.map(({ number, path }) => (
          <Switch
            key={number}
            label={path.split("/").at(-1) || path}
            hint={path}
            value={chosen.includes(number)}
            onChange={(isOn) => choose(isOn ? [...chosen, number] : chosen.filter((one) => one !== number))}
          />
        ))}
    </>
  );
}

function RemoveButton({ user }: { user: User }): JSX.Element {
  const { usersAPI } = useSession();
  const show = useOverlay();
  const confirmation = (
    <Confirmation
      title={t.removeUser}
      detail={user.name}
      warning={t.removeWarning}
      verb={common.remove}
      run={() => usersAPI.remove(user)}
    />
  );
  return (
    <div className="setting-buttons">
      <Button onClick={() => show(confirmation)}>{t.removeUser}</Button>
    </div>
  );
}
