import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/Card";
import { useQuery } from "../../../ui/useQuery";
import { useServices } from "../../../ui/useServices";
import { useSession } from "../../session/useSession";
import { t } from "./strings";

/** The owner's way to the studio's settings. */
export function StudioCard(): JSX.Element {
  const { navigation } = useServices();
  const summary = useQuery(useSession().studioAPI.summary()).data;
  return (
    <Card title={t.studio}>
      <p className="you-summary">{summary && t.writerIs(summary.model ?? t.writers.builtIn)}</p>
      <div className="setting-buttons">
        <Button onClick={() => navigation.go({ screen: { name: "studio" } })}>{t.title}</Button>
      </div>
    </Card>
  );
}
