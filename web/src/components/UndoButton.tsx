import { useSession, useView } from "../hooks";
import { t } from "../strings";
import { IconButton } from "./Button";

/** Stays for as long as there is something to undo. */
export function UndoButton(): JSX.Element | null {
  const { listener } = useSession();
  const { lastEdit } = useView("notices");
  if (!lastEdit) return null;
  return (
    <IconButton
      icon="undo"
      label={t.undo(lastEdit.verb) + lastEdit.subject}
      onClick={() => listener.send({ type: "undo" })}
    />
  );
}
