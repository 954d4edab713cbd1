import { t } from "../../strings";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";

/** The owner's way to the services. */
export function ServicesCard(): JSX.Element {
  const { navigation } = useServices();
  const on = useQuery(useSession().discoverAPI.status()).data?.services;
  return (
    <Card title={t.discover.title}>
      <p className="you-summary">
        {on && t.discover.switchedOn(on.map((one) => t.discover.services[one].name))}
      </p>
      <div className="setting-buttons">
        <Button onClick={() => navigation.go({ screen: { name: "services" } })}>
          {t.discover.servicesTitle}
        </Button>
        <Button onClick={() => navigation.go({ screen: { name: "discover" } })}>
          {t.shelves.newReleases}
        </Button>
      </div>
    </Card>
  );
}
