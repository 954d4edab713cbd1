import { type FormEvent, useState } from "react";
import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/Card";
import { Copyable, Copyables } from "../../../ui/Copyable";
import { Field, verbatim } from "../../../ui/Field";
import { RequestProblem } from "../../../ui/Problem";
import { Switch } from "../../../ui/Setting";
import { useAction } from "../../../ui/useAction";
import { useSession } from "../../session/useSession";
import { t as studioStrings } from "../strings";
import type { CardProps } from "./cardProps";

export function CreditsCard({ settings, onChange }: CardProps): JSX.Element {
  const { chargesCredits = false, paymentLink } = settings;
  return (
    <Card title={studioStrings.credits.title}>
      <Switch
        label={studioStrings.credits.charge}
        hint={studioStrings.credits.chargeHint}
        value={chargesCredits}
        onChange={(chargesCredits) => onChange({ chargesCredits })}
      />
      {chargesCredits && (
        <>
          <Field
            label={studioStrings.credits.paymentLink}
            hint={studioStrings.credits.paymentLinkHint}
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
          label={studioStrings.credits.worth}
          inputMode="numeric"
          maxLength={6}
          value={amount}
          onChange={(typed) => setAmount(typed.replace(/\D/g, ""))}
        />
        <Button type="submit" disabled={action.isBusy || worth === 0}>
          {studioStrings.credits.makeCode}
        </Button>
      </form>
      <RequestProblem error={action.error} />
      {made && (
        <Copyables>
          <Copyable
            name={studioStrings.credits.code}
            value={made.code}
            note={studioStrings.credits.codeHint(made.worth)}
          />
        </Copyables>
      )}
    </>
  );
}
