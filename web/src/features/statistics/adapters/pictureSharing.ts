import { saveFile } from "../../../platform/browser/files";

export function canShare(file: File): boolean {
  return navigator.canShare?.({ files: [file] }) ?? false;
}

/** On a phone, only the share sheet leads to the photo library. Call it straight from a tap. */
export async function shareOrDownload(file: File): Promise<void> {
  if (!canShare(file)) return saveFile(file, file.name);
  try {
    await navigator.share({ files: [file] });
  } catch (cause) {
    // The listener has closed the sheet, or has tapped again while it was opening.
    const isDeclined =
      cause instanceof DOMException && ["AbortError", "InvalidStateError"].includes(cause.name);
    if (!isDeclined) saveFile(file, file.name);
  }
}
