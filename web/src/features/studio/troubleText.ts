import type { Trouble } from "../../generated/swift";
import { common } from "../../ui/strings";
import { t } from "./strings";

/** The underlying cause, in the app's language. */
export function troubleDetail({ detail, cause }: Trouble): string | undefined {
  return common.failureDetail(detail, cause);
}

export function troubleText(trouble: Trouble): string {
  return t.trouble({ ...trouble, detail: troubleDetail(trouble) });
}
