import { RequestError } from "../../platform/server/requestError";
import { t } from "../../strings";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import type { TidyAPI } from "./adapters/tidyAPI";

/** Makes an edit, and offers to undo it. */
export function useEdit(): TidyAPI["edit"] {
  const { toasts } = useServices();
  const session = useSession();
  const { tidyAPI } = session;
  return async (name, parameters, body) => {
    const outcome = await tidyAPI.edit(name, parameters, body);
    const { edit, summary, lacksCountry } = outcome;
    if (lacksCountry) toasts.show(t.tidy.identify.lackedCountry);
    if (edit === undefined) toasts.show(t.tidy.nothingChanged);
    else {
      session.offerUndo(summary.subject, () =>
        tidyAPI.setUndone(edit, true).catch((cause) => toasts.show(t.error(RequestError.from(cause)))),
      );
    }
    return outcome;
  };
}
