import { useState } from "react";
import type { Import, ImportAccount, User } from "../../../generated/swift";
import { Card } from "../../../ui/Card";
import { Skeleton } from "../../../ui/Loaded";
import { RequestProblem } from "../../../ui/Problem";
import { Picker } from "../../../ui/Setting";
import { useAction } from "../../../ui/useAction";
import { useSession } from "../../session/useSession";
import { t } from "../strings";
import { useRecipients } from "./useRecipients";

const leftOut = "";

/** Chooses who gets the data of each of the other program's users. */
export function UsersCard({ shown }: { shown: Import }): JSX.Element {
  const { user, usersAPI } = useSession();
  const { users, error } = useRecipients();
  return (
    <Card title={t.users.title}>
      <p className="quiet">{user.isOwner ? t.users.ownerHint : t.users.listenerHint}</p>
      {users &&
        shown.accounts.map((account) => (
          <RecipientPicker key={account.number} id={shown.id} account={account} users={users} />
        ))}
      {!users && !error && <Skeleton className="rows" count={shown.accounts.length} />}
      {!users && <RequestProblem error={error} onRetry={usersAPI.members.refresh} />}
    </Card>
  );
}

interface PickerProps {
  id: string;
  account: ImportAccount;
  users: User[];
}

function RecipientPicker({ id, account, users }: PickerProps): JSX.Element {
  const { importsAPI } = useSession();
  const action = useAction();
  const [wanted, setWanted] = useState(leftOut);
  const names = Object.fromEntries(users.map((user) => [user.id, user.name]));

  function choose(choice: string): void {
    setWanted(choice);
    const user = choice === leftOut ? undefined : choice;
    action.run(() => importsAPI.assign(id, { account: account.number, user }));
  }

  return (
    <>
      <Picker
        label={account.name ?? t.users.unnamed}
        names={{ ...names, [leftOut]: t.users.leaveOut }}
        value={action.isBusy ? wanted : (account.user ?? leftOut)}
        onChange={choose}
      />
      <RequestProblem error={action.error} />
    </>
  );
}
