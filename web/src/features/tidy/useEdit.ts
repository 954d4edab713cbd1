import { useEffect, useRef } from "react";
import { RequestError } from "../../platform/server/server";
import { t } from "../../strings";
import { useOverlay } from "../../ui/Overlay";
import { useServices, useSession } from "../../ui/useQuery";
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

/** Closes the dialog that it is used in. After a slow reply, another may have taken that one's place. */
export function useClose(): () => void {
  const show = useOverlay();
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  return () => isOpen.current && show(undefined);
}
