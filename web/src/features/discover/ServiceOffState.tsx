import { t } from "../../strings";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import type { IconName } from "../../ui/Icon";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";

/** Stands where a service would, and leads the owner to its switch. */
export function ServiceOffState({ icon, title }: { icon: IconName; title: string }): JSX.Element {
  const { navigation } = useServices();
  const { isOwner } = useSession().user;
  return (
    <EmptyState icon={icon} title={title} text={isOwner ? t.discover.offHint : t.discover.askOwner}>
      {isOwner && (
        <Button onClick={() => navigation.go({ screen: { name: "services" } })}>
          {t.discover.servicesTitle}
        </Button>
      )}
    </EmptyState>
  );
}
