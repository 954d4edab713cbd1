import "./Notices.css";
import type { EditName, QueueSyncOffer } from "../../generated/swift";
import type { Toast } from "../../platform/toasts";
import { Button, IconButton } from "../../ui/Button";
import { facts } from "../../ui/facts";
import { clockTime } from "../../ui/formatTime";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { common } from "../../ui/strings";
import { useObservable } from "../../ui/useObservable";
import { useServices } from "../../ui/useServices";
import { ItemCover } from "../artwork/Cover";
import { DataHealthNotice } from "../servers/DataHealth";
import { WrongServerNotice } from "../servers/WrongServerNotice";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

/** What floats above the mini player: a toast, the way back from an edit, a failure, another device's place. */
export function Notices(): JSX.Element {
  const { core } = useSession();
  const toast = useObservable(useServices().toasts.current);
  const { lastEdit, offersUndo, takeoverOffer, trouble } = useView("notices");
  return (
    <div className="notices" role="status">
      {toast && <ToastNotice toast={toast} />}
      {lastEdit && offersUndo && <UndoOffer edit={lastEdit} />}
      {trouble && (
        <div className="notices-card">
          <p className="problem">{t.troubles[trouble]}</p>
          <IconButton
            icon="remove"
            label={common.dismiss}
            onClick={() => core.send({ type: "dismissTrouble" })}
          />
        </div>
      )}
      {takeoverOffer && <TakeoverOffer offer={takeoverOffer} />}
      <WrongServerNotice />
      <DataHealthNotice />
    </div>
  );
}

function ToastNotice({ toast: { text, undone } }: { toast: Toast }): JSX.Element {
  const { core } = useSession();
  const { lastUndoneEdit } = useView("notices");
  const canRedo = undone && undone.verb === lastUndoneEdit?.verb && undone.subject === lastUndoneEdit.subject;
  return (
    <div className="notices-toast">
      <p>{text}</p>
      {canRedo && (
        <button type="button" onClick={() => core.send({ type: "redo" })}>
          {t.redo}
        </button>
      )}
    </div>
  );
}

function UndoOffer({ edit: { verb, subject, destination } }: { edit: EditName }): JSX.Element {
  const { core } = useSession();
  return (
    <div className="notices-undo">
      <Name className="one-line" text={destination ? t.addedTo(destination) : t.done[verb]} />
      <button type="button" onClick={() => core.send({ type: "undo" })}>
        <Icon name="undo" />
        <span className="one-line">
          {t.undo(verb)}
          {subject && (
            <cite>
              <Name text={subject} />
            </cite>
          )}
        </span>
      </button>
    </div>
  );
}

function TakeoverOffer({
  offer: { item, position, isFromAnotherTab },
}: {
  offer: QueueSyncOffer;
}): JSX.Element {
  const { core } = useSession();
  return (
    <div className="notices-card">
      <ItemCover item={item} size="small" />
      <p>
        <span className="one-line quiet">
          {facts(isFromAnotherTab ? t.otherTab : t.otherDevice, clockTime(position))}
        </span>
        <Name className="one-line" text={item.title} />
      </p>
      <Button tone="primary" onClick={() => core.send({ type: "carryOn" })}>
        {t.carryOn}
      </Button>
      <IconButton
        icon="remove"
        label={common.dismiss}
        onClick={() => core.send({ type: "queueSync", event: { type: "decline" } })}
      />
    </div>
  );
}
