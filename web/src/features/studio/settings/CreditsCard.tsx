import { type FormEvent, useState } from "react";
import { t } from "../../../strings";
import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/Card";
import { Copyable, Copyables } from "../../../ui/Copyable";
import { Field, verbatim } from "../../../ui/Field";
import { RequestProblem } from "../../../ui/Problem";
import { Switch } from "../../../ui/Setting";
import { useAction } from "../../../ui/useAction";
import { useSession } from "../../session/useSession";
import type { CardProps } from "./cardProps";

export function CreditsCard({ settings, onChange }: CardProps): JSX.Element {
  const { chargesCredits = false, paymentLink } = settings;
  return (
    <Card title={t.credits.title}>
      <Switch
        label={t.credits.charge}
        hint={t.credits.chargeHint}
        value={chargesCredits}
        onChange={(chargesCredits) => onChange({ chargesCredits })}
      />
      {chargesCredits && (
        <>
          <Field
            label={t.credits.paymentLink}
            hint={t.credits.paymentLinkHint}
            inputMode="url"
            value={paymentLink}
            onChange={(paymentLink) => onChange({ paymentLink })}
            {...verbatim}
          />
          <NewCode />
        </>
      )}
    </Card>
  );
}

function NewCode(): JSX.Element {
  const { studioAPI } = useSession();
  const action = useAction();
  const [amount, setAmount] = useState("60");
  const [made, setMade] = useState<{ code: string; worth: number }>();
  const worth = Number(amount);

  function make(event: FormEvent): void {
    event.preventDefault();
    action.run(async () => setMade({ code: await studioAPI.createCreditCode(worth), worth }));
  }

  return (
    <>
      <form className="field-row" onSubmit={make}>
        <Field
          label={t.credits.worth}
          inputMode="numeric"
          maxLength={6}
          value={amount}
          onChange={(typed) => setAmount(typed.replace(/\D/g, ""))}
        />
        <Button type="submit" disabled={action.isBusy || worth === 0}>
          {t.credits.makeCode}
        </Button>
      </form>
      <RequestProblem error={action.error} />
      {made && (
        <Copyables>
          <Copyable name={t.credits.code} value={made.code} note={t.credits.codeHint(made.worth)} />
        </Copyables>
      )}
    </>
  );
}
