import { base64Of } from "../../../platform/browser/files";
import { newID } from "../../../platform/ids";
import type { TidyAPI } from "./tidyAPI";

const partLength = 1_000_000;

/** Sends a file in parts, and returns the id under which the server holds it. An empty file has one part too. */
export async function upload(
  tidyAPI: TidyAPI,
  file: Blob,
  onSent: (bytes: number) => void,
  signal: AbortSignal,
): Promise<string> {
  const id = newID();
  let offset = 0;
  do {
    const part = file.slice(offset, offset + partLength);
    await tidyAPI.ask("tidyUpload", { upload: id }, { offset, base64: await base64Of(part) }, signal);
    offset += part.size;
    onSent(offset);
  } while (offset < file.size);
  return id;
}
