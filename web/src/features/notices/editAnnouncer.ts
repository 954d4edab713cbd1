import type { EditName } from "../../generated/swift";
import type { RequestError } from "../../platform/server/requestError";
import type { Toasts } from "../../platform/toasts";
import { common } from "../../ui/strings";
import { t } from "./strings";

/** Says what has been undone or redone, since the change itself may be on another screen. */
export interface EditAnnouncer {
  undone: (edit: EditName) => void;
  redone: (edit: EditName) => void;
  failed: (error: RequestError) => void;
}

export function editAnnouncer(toasts: Toasts): EditAnnouncer {
  return {
    undone: (edit) => toasts.show(t.undone(edit), edit),
    redone: (edit) => toasts.show(t.redone(edit)),
    failed: (error) => toasts.show(common.error(error)),
  };
}
