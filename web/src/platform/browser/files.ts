import { RequestError } from "../server/requestError";

/** As Base64, this fits in one request. */
const uploadByteLimit = 3_000_000;
/** Well within what any browser lets one call take. */
const argumentLimit = 8192;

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
  let text = "";
  for (let start = 0; start < bytes.length; start += argumentLimit) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + argumentLimit));
  }
  return btoa(text);
}

/** A photo from a phone is too large for one request. One that the browser cannot read is left to the server. */
export async function shrunkPicture(file: Blob, side: number): Promise<Blob> {
  const picture = file.size > uploadByteLimit && (await createImageBitmap(file).catch(() => undefined));
  if (!picture) return file;
  const scale = Math.min(side / Math.max(picture.width, picture.height), 1);
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
}
