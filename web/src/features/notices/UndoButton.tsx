import { IconButton } from "../../ui/Button";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

/** Stays for as long as there is something to undo. It brings the offer back, so nothing is undone unnamed. */
export function UndoButton(): JSX.Element | null {
  const { core } = useSession();
  const { lastEdit } = useView("notices");
  if (!lastEdit) return null;
  return <IconButton icon="undo" label={t.offerUndo} onClick={() => core.send({ type: "offerUndo" })} />;
}
