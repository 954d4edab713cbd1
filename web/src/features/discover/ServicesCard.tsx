import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { t as homeStrings } from "../home/strings";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** The owner's way to the services. */
export function ServicesCard(): JSX.Element {
  const { navigation } = useServices();
  const on = useQuery(useSession().discoverAPI.status()).data?.services;
  return (
    <Card title={t.title}>
      <p className="you-summary">{on && t.switchedOn(on.map((one) => t.services[one].name))}</p>
      <div className="setting-buttons">
        <Button onClick={() => navigation.go({ screen: { name: "services" } })}>{t.servicesTitle}</Button>
        <Button onClick={() => navigation.go({ screen: { name: "discover" } })}>
          {homeStrings.shelves.newReleases}
        </Button>
      </div>
    </Card>
  );
}
