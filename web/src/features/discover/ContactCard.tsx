import { type FormEvent, useState } from "react";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Field, verbatim } from "../../ui/Field";
import { Problem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { t as noticesStrings } from "../notices/strings";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** How outside services can reach the owner. */
export function ContactCard(): JSX.Element {
  const { toasts } = useServices();
  const { discoverAPI } = useSession();
  const saved = useQuery(discoverAPI.contact()).data?.address;
  const action = useAction();
  const [edited, setEdited] = useState<string>();
  const words = t.contact;

  function save(event: FormEvent): void {
    event.preventDefault();
    action.run(async () => {
      await discoverAPI.saveContact({ address: edited ?? saved });
      setEdited(undefined);
      toasts.show(noticesStrings.done.edit);
    });
  }

  const { error } = action;
  return (
    <Card title={words.title}>
      <p className="quiet">{words.hint}</p>
      <form className="field-row" onSubmit={save}>
        <Field
          label={words.address}
          inputMode="email"
          value={edited ?? saved}
          onChange={setEdited}
          {...verbatim}
        />
        {edited !== undefined && (
          <Button type="submit" tone="primary" disabled={action.isBusy}>
            {common.save}
          </Button>
        )}
      </form>
      {error && <Problem text={error.code === "badRequest" ? words.unusable : common.error(error)} />}
    </Card>
  );
}
