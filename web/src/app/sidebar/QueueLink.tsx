import { t as navigationStrings } from "../../features/navigation/strings";
import { useQueueDrop } from "../../features/queue/useQueueDrop";
import { useRoute } from "../../ui/useServices";
import { SidebarLink } from "./SidebarLink";

export function QueueLink(): JSX.Element {
  return (
    <SidebarLink
      screen={{ name: "queue" }}
      icon="queue"
      label={navigationStrings.sections.queue}
      isCurrent={useRoute().screen.name === "queue"}
      drop={useQueueDrop("addToQueue")}
    />
  );
}
