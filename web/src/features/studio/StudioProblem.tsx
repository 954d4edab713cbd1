import "./StudioProblem.css";
import { type FormEvent, useState } from "react";
import { webAddress } from "../../platform/webAddress";
import { Button } from "../../ui/Button";
import { Field, verbatim } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { RequestProblem } from "../../ui/Problem";
import { type Action, useAction } from "../../ui/useAction";
import { useQuery } from "../../ui/useQuery";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** Why the studio did not take on some work. If that is for want of credits, it offers the top-up. */
export function StudioProblem({ action: { error, retry } }: { action: Action }): JSX.Element {
  return error?.code === "notEnoughCredits" ? <TopUp onToppedUp={retry} /> : <RequestProblem error={error} />;
}

function TopUp({ onToppedUp }: { onToppedUp: () => void }): JSX.Element {
  const { studioAPI } = useSession();
  const credits = useQuery(studioAPI.summary()).data?.credits;
  const [code, setCode] = useState("");
  const action = useAction();
  const link = webAddress(credits?.paymentLink);

  function redeem(event: FormEvent): void {
    event.preventDefault();
    action.run(() => studioAPI.redeem(code).then(onToppedUp));
  }

  return (
    <section className="top-up" aria-label={t.credits.short}>
      <p role="alert">
        <strong>{t.credits.short}</strong> {t.credits.shortHint(credits?.balance ?? 0)}
      </p>
      <form className="field-row" onSubmit={redeem}>
        <Field label={t.credits.code} value={code} onChange={setCode} {...verbatim} />
        <Button type="submit" tone="primary" disabled={action.isBusy || !code.trim()}>
          {t.credits.redeem}
        </Button>
      </form>
      <RequestProblem error={action.error} />
      {link && (
        <a className="button" data-tone="bare" href={link.href} target="_blank" rel="noopener noreferrer">
          {t.credits.buy}
          <Icon name="link" />
        </a>
      )}
    </section>
  );
}
