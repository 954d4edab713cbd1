import { useEffect, useState } from "react";
import type { ServerLogin } from "../../adapters/connecting/door";
import { Button } from "../../components/Button";
import { Icon } from "../../components/Icon";
import { RequestProblem } from "../../components/Problem";
import type { User } from "../../generated/swift";
import { useAction } from "../../hooks";
import { t } from "../../strings";
import { SignInLayout } from "./Gateway";
import { SignInScreen } from "./SignInScreen";

/** Asks for the passkey at launch. */
export function LockScreen({ login, user }: { login: ServerLogin; user: User }): JSX.Element {
  const [usesPassword, setUsesPassword] = useState(false);
  const action = useAction();
  // A browser may want a tap first, which is no failure.
  useEffect(() => void login.unlock().catch(console.warn), [login]);

  if (usesPassword) return <SignInScreen login={login} lockedUser={user} />;
  return (
    <SignInLayout hint={t.connecting.lockedHint(user.name)}>
      <div className="gateway-form">
        <RequestProblem error={action.error} />
        <Button tone="primary" disabled={action.isBusy} onClick={() => action.run(() => login.unlock())}>
          <Icon name="passkey" />
          {t.connecting.unlock}
        </Button>
        <Button tone="bare" onClick={() => setUsesPassword(true)}>
          {t.connecting.usePassword}
        </Button>
      </div>
    </SignInLayout>
  );
}
