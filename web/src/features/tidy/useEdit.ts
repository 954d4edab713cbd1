import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import type { TidyAPI } from "./adapters/tidyAPI";
import { t } from "./strings";

/** Makes an edit, and offers to undo it. */
export function useEdit(): TidyAPI["edit"] {
  const { toasts } = useServices();
  const session = useSession();
  const { tidyAPI } = session;
  return async (name, parameters, body) => {
    const outcome = await tidyAPI.edit(name, parameters, body);
    const { edit, summary, lacksCountry } = outcome;
    if (lacksCountry) toasts.show(t.identify.lackedCountry);
    if (edit === undefined) toasts.show(t.nothingChanged);
    else {
      const setUndone = (isUndone: boolean) => () => tidyAPI.setUndone(edit, isUndone);
      session.offerUndo(summary.subject, setUndone(true), setUndone(false));
    }
    return outcome;
  };
}
