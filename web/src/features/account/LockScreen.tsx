import { useEffect, useState } from "react";
import type { User } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { RequestProblem } from "../../ui/Problem";
import { useAction } from "../../ui/useAction";
import type { ServerLogin } from "./adapters/serverLogin";
import { SignInLayout } from "./SignInLayout";
import { SignInScreen } from "./SignInScreen";
import { t } from "./strings";

/** Asks for the passkey at launch. */
export function LockScreen({ login, user }: { login: ServerLogin; user: User }): JSX.Element {
  const [usesPassword, setUsesPassword] = useState(false);
  const action = useAction();
  // A browser may want a tap first, which is no failure.
  useEffect(() => void login.unlock().catch(console.warn), [login]);

  if (usesPassword) return <SignInScreen login={login} lockedUser={user} />;
  return (
    <SignInLayout hint={t.lockedHint(user.name)}>
      <div className="sign-in-form">
        <RequestProblem error={action.error} />
        <Button tone="primary" disabled={action.isBusy} onClick={() => action.run(() => login.unlock())}>
          <Icon name="passkey" />
          {t.unlock}
        </Button>
        <Button tone="bare" onClick={() => setUsesPassword(true)}>
          {t.usePassword}
        </Button>
      </div>
    </SignInLayout>
  );
}
