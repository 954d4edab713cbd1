import { hasRoomForQueue } from "../../platform/browser/layout";
import { IconButton } from "../../ui/Button";
import { useObservable } from "../../ui/useObservable";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** Hides Up next, which gives its width to the page, and shows it again. */
export function QueuePanelButton(): JSX.Element | null {
  const { isQueuePanelOpen } = useSession();
  const isOpen = useObservable(isQueuePanelOpen);
  if (!useObservable(hasRoomForQueue)) return null;
  return (
    <IconButton
      className="toggle"
      icon="queue"
      label={t.queuePanel}
      aria-pressed={isOpen}
      onClick={() => isQueuePanelOpen.set(!isOpen)}
    />
  );
}
