import "./QueuePanel.css";
import { Icon } from "../../ui/Icon";
import { RequestProblem } from "../../ui/Problem";
import { useObservable } from "../../ui/useObservable";
import { useDragFromElsewhere } from "../dragging/useDragFromElsewhere";
import { useDropTarget } from "../dragging/useDropTarget";
import { t as itemsStrings } from "../items/strings";
import { useSession } from "../session/useSession";
import { t } from "./strings";
import { UpNext } from "./UpNext";
import { useQueueDrop } from "./useQueueDrop";

/** Up next, beside the page of a wide desktop. Music that is dropped on it joins the queue. */
export function QueuePanel(): JSX.Element | null {
  const { isQueuePanelOpen } = useSession();
  const drag = useDragFromElsewhere();
  const next = useDropTarget(useQueueDrop("playNext"));
  const last = useDropTarget(useQueueDrop("addToQueue"));
  if (!useObservable(isQueuePanelOpen)) return null;
  return (
    <aside className="queue-panel" aria-label={t.upNext} onDragStart={drag.onDragStart}>
      <div className="queue-panel-list">
        <RequestProblem error={next.error ?? last.error} />
        <UpNext />
      </div>
      {drag.isUnderWay && (
        <div className="queue-panel-drops">
          <p {...next.attributes}>
            <Icon name="playNext" />
            {itemsStrings.playNext}
          </p>
          <p {...last.attributes}>
            <Icon name="addToQueue" />
            {itemsStrings.addToQueue}
          </p>
        </div>
      )}
    </aside>
  );
}
