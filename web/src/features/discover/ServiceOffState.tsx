import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import type { IconName } from "../../ui/Icon";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** Stands where a service would, and leads the owner to its switch. */
export function ServiceOffState({ icon, title }: { icon: IconName; title: string }): JSX.Element {
  const { navigation } = useServices();
  const { isOwner } = useSession().user;
  return (
    <EmptyState icon={icon} title={title} text={isOwner ? t.offHint : t.askOwner}>
      {isOwner && (
        <Button onClick={() => navigation.go({ screen: { name: "services" } })}>{t.servicesTitle}</Button>
      )}
    </EmptyState>
  );
}
