import { IconButton } from "../../ui/Button";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

/**
 * They stay for as long as there is something to undo or to redo. Undo brings the offer back, so nothing is undone
 * unnamed.
 */
export function UndoButtons(): JSX.Element {
  const { core } = useSession();
  const { lastEdit, lastUndoneEdit } = useView("notices");
  return (
    <>
      {lastUndoneEdit && (
        <IconButton
          icon="redo"
          label={t.redoEdit(lastUndoneEdit)}
          onClick={() => core.send({ type: "redo" })}
        />
      )}
      {lastEdit && (
        <IconButton icon="undo" label={t.offerUndo} onClick={() => core.send({ type: "offerUndo" })} />
      )}
    </>
  );
}
