import { IconButton } from "../../ui/Button";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

/** Stays for as long as there is something to redo. */
export function RedoButton(): JSX.Element | null {
  const { core } = useSession();
  const { lastUndoneEdit } = useView("notices");
  if (!lastUndoneEdit) return null;
  return (
    <IconButton icon="redo" label={t.redoEdit(lastUndoneEdit)} onClick={() => core.send({ type: "redo" })} />
  );
}
