import type { UploadPart } from "../../generated/swift";
import { base64Of } from "../browser/files";

const partLength = 1_000_000;

/** Sends a file from `start` on, with only one part in memory at a time. An empty file has one part too. */
export async function uploadInParts(
  file: Blob,
  sendPart: (part: UploadPart) => Promise<unknown>,
  onSent: (bytes: number) => void,
  start = 0,
): Promise<void> {
  let offset = start;
  do {
    const part = file.slice(offset, offset + partLength);
    await sendPart({ offset, base64: await base64Of(part) });
    offset += part.size;
    onSent(offset);
  } while (offset < file.size);
}
