import "./SignInScreen.css";
import { type FormEvent, useId, useState } from "react";
import { Button, IconButton } from "../../components/Button";
import { RequestProblem } from "../../components/Problem";
import { useAction, useQuery, useRoute, useServices } from "../../hooks";
import { t } from "../../strings";

/** Signs in or, from the link that a new server prints, creates its owner. */
export function SignInScreen(): JSX.Element {
  const { account, navigation } = useServices();
  const { screen } = useRoute();
  const hasOwner = useQuery(account.setupStatus).data?.hasOwner;
  const action = useAction();
  const code = screen.name === "setup" && !hasOwner ? screen.code : undefined;
  const isSetup = code !== undefined;

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const credentials = { username: String(form.get("username")), password: String(form.get("password")) };
    action.run(async () => {
      await (isSetup ? account.createOwner({ code, ...credentials }) : account.signIn(credentials));
      if (screen.name === "setup") navigation.replace({ screen: { name: "library" } });
    });
  }

  return (
    <main className="sign-in">
      <img src="icon.svg" alt="" />
      <h1>{isSetup ? t.setUp : "Earshot"}</h1>
      <p>{isSetup ? t.setUpHint : hasOwner === false ? t.unclaimed : t.signInHint}</p>
      {(isSetup || hasOwner !== false) && (
        <form onSubmit={submit}>
          <label>
            {t.username}
            <input
              name="username"
              autoComplete="username"
              autoCapitalize="none"
              spellCheck={false}
              required
            />
          </label>
          <PasswordField isNew={isSetup} />
          <RequestProblem error={action.error} />
          <Button type="submit" tone="primary" disabled={action.isBusy}>
            {isSetup ? t.createAccount : t.signIn}
          </Button>
        </form>
      )}
    </main>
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
