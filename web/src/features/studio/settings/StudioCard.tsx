import { t } from "../../../strings";
import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/Card";
import { useQuery } from "../../../ui/useQuery";
import { useServices } from "../../../ui/useServices";
import { useSession } from "../../session/useSession";

/** The owner's way to the studio's settings. */
export function StudioCard(): JSX.Element {
  const { navigation } = useServices();
  const summary = useQuery(useSession().studioAPI.summary()).data;
  return (
    <Card title={t.settings.studio}>
      <p className="you-summary">
        {summary && t.settings.writerIs(summary.model ?? t.settings.writers.builtIn)}
      </p>
      <div className="setting-buttons">
        <Button onClick={() => navigation.go({ screen: { name: "studio" } })}>{t.settings.title}</Button>
      </div>
    </Card>
  );
}
