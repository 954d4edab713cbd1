import { useEffect, useState } from "react";
import type { Door } from "../../adapters/connecting/door";
import { Button } from "../../components/Button";
import { Icon } from "../../components/Icon";
import { RequestProblem } from "../../components/Problem";
import type { User } from "../../generated/swift";
import { useAction } from "../../hooks";
import { t } from "../../strings";
import { Gateway } from "./Gateway";
import { SignInScreen } from "./SignInScreen";

/** Asks for the passkey at launch. */
export function LockScreen({ door, user }: { door: Door; user: User }): JSX.Element {
  const [usesPassword, setUsesPassword] = useState(false);
  const action = useAction();
  // A browser may want a tap first, which is no failure.
  useEffect(() => void door.unlock().catch(console.warn), [door]);

  if (usesPassword) return <SignInScreen door={door} lockedUser={user} />;
  return (
    <Gateway hint={t.connecting.lockedHint(user.name)}>
      <div className="gateway-form">
        <RequestProblem error={action.error} />
        <Button tone="primary" disabled={action.isBusy} onClick={() => action.run(() => door.unlock())}>
          <Icon name="passkey" />
          {t.connecting.unlock}
        </Button>
        <Button tone="bare" onClick={() => setUsesPassword(true)}>
          {t.connecting.usePassword}
        </Button>
      </div>
    </Gateway>
  );
}
