import { type FormEvent, useId, useState } from "react";
import type { User } from "../../generated/swift";
import type { RequestError } from "../../platform/server/requestError";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { RequestProblem } from "../../ui/Problem";
import { useAction } from "../../ui/useAction";
import { useQuery } from "../../ui/useQuery";
import { useRoute, useServices } from "../../ui/useServices";
import { CurrentProblem } from "../servers/ConnectionProblem";
import { passkeyObstacle } from "./adapters/passkeys";
import type { ServerLogin } from "./adapters/serverLogin";
import { PlainHTTPScreen } from "./PlainHTTPScreen";
import { SignInLayout } from "./SignInLayout";
import { t } from "./strings";
import { useServerDirectory } from "./useAccount";

interface Props {
  login: ServerLogin;
  /** Whose sign-in is here, behind a passkey. */
  lockedUser?: User;
  /** Why a code has not signed this device in. */
  refusal?: RequestError;
  /** One that has not been used, because the server also has HTTPS. */
  pairingCode?: string;
}

/** Signs in or, from the link that a new server prints, creates its owner. */
export function SignInScreen({ login, lockedUser, refusal, pairingCode }: Props): JSX.Element {
  const { navigation } = useServices();
  const { screen } = useRoute();
  const { failure } = useServerDirectory();
  const { hasOwner, plainHTTP } = useQuery(login.setupStatus).data ?? {};
  const [acceptsPlainHTTP, setAcceptsPlainHTTP] = useState(false);
  const action = useAction();
  const code = screen.name === "setup" && !hasOwner ? screen.code : undefined;
  const isSetup = code !== undefined;
  const error = action.error ?? (action.isBusy ? undefined : refusal);
  const isAboutServer = failure && (!error || error.code === "offline");

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const credentials = { username: String(form.get("username")), password: String(form.get("password")) };
    action.run(async () => {
      await (isSetup ? login.createOwner({ code, ...credentials }) : login.signIn(credentials));
      if (screen.name === "setup") navigation.replace({ screen: { name: "library" } });
    });
  }

  if (plainHTTP && pairingCode) {
    const pair = (): void => void login.pair(pairingCode, true);
    return <PlainHTTPScreen advice={plainHTTP} fragment={`#/pair/${pairingCode}`} onSkip={pair} />;
  }
  if (plainHTTP && !acceptsPlainHTTP) {
    const skip = plainHTTP.refusesPasswords ? undefined : () => setAcceptsPlainHTTP(true);
    return <PlainHTTPScreen advice={plainHTTP} fragment={isSetup ? `#/setup/${code}` : ""} onSkip={skip} />;
  }

  const withPasskey = (): Promise<void> => (lockedUser ? login.unlock() : login.signInWithPasskey());
  return (
    <SignInLayout
      title={isSetup ? t.setUp : undefined}
      hint={isSetup ? t.setUpHint : hasOwner === false ? t.unclaimed : t.signInHint}
    >
      {(isSetup || hasOwner !== false) && (
        <form className="sign-in-form" onSubmit={submit}>
          <label>
            {t.username}
            <input
              name="username"
              autoComplete="username"
              autoCapitalize="none"
              spellCheck={false}
              defaultValue={lockedUser?.name}
              required
            />
          </label>
          <PasswordField isNew={isSetup} />
          {isAboutServer ? <CurrentProblem failure={failure} /> : <RequestProblem error={error} />}
          <Button type="submit" tone="primary" disabled={action.isBusy}>
            {isSetup ? t.createAccount : t.signIn}
          </Button>
          {!isSetup && !passkeyObstacle && (
            <Button tone="bare" disabled={action.isBusy} onClick={() => action.run(withPasskey)}>
              <Icon name="passkey" />
              {t.usePasskey}
            </Button>
          )}
        </form>
      )}
    </SignInLayout>
  );
}

function PasswordField({ isNew }: { isNew: boolean }): JSX.Element {
  const [isShown, setShown] = useState(false);
  const id = useId();
  return (
    <div className="sign-in-password">
      <label htmlFor={id}>{t.password}</label>
      <input
        id={id}
        name="password"
        type={isShown ? "text" : "password"}
        autoComplete={isNew ? "new-password" : "current-password"}
        autoCapitalize="none"
        spellCheck={false}
        placeholder={isNew ? t.passwordHint : undefined}
        required
      />
      <IconButton
        icon={isShown ? "hide" : "show"}
        label={t.showPassword}
        aria-pressed={isShown}
        onClick={() => setShown(!isShown)}
      />
    </div>
  );
}
