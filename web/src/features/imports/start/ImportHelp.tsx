import { Card } from "../../../ui/Card";
import { Disclosure } from "../../../ui/Disclosure";
import { t } from "../strings";

/** How to get each service's file. */
export function ImportHelp(): JSX.Element {
  return (
    <Card title={t.helpTitle}>
      {Object.values(t.help).map(({ name, steps }) => (
        <Disclosure key={name} title={name}>
          {steps.map((step) => (
            <p key={step}>{step}</p>
          ))}
        </Disclosure>
      ))}
    </Card>
  );
}
