import { newID } from "../../../platform/ids";
import { uploadInParts } from "../../../platform/server/upload";
import type { TidyAPI } from "./tidyAPI";

/** Sends a file in parts, and returns the id under which the server holds it. */
export async function upload(
  tidyAPI: TidyAPI,
  file: Blob,
  onSent: (bytes: number) => void,
  signal: AbortSignal,
): Promise<string> {
  const id = newID();
  await uploadInParts(file, (part) => tidyAPI.ask("tidyUpload", { upload: id }, part, signal), onSent);
  return id;
}
