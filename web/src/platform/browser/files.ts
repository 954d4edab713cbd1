import { RequestError } from "../server/requestError";

/** As Base64, this fits in one request. */
const uploadByteLimit = 3_000_000;

/** Hands a file to the browser's downloads, which make its name safe. */
export function saveFile(blob: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function base64Of(file: Blob): Promise<string> {
  if (file.size > uploadByteLimit) throw new RequestError("tooLarge", "");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
