import { type GreyPicture, qrPictureSideLimit } from "../../../generated/swift";
import { base64Of } from "../../../platform/browser/files";
import { RequestError } from "../../../platform/server/requestError";
import type { Server } from "../../../platform/server/server";

interface BarcodeDetector {
  detect(picture: ImageBitmap): Promise<{ rawValue: string }[]>;
}

/** The text of the QR code in a picture. Where the browser cannot read it, `server` does. */
export async function readQRCode(file: Blob, server: Server): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new RequestError("notAPicture", "");
  });
  return (await readHere(picture)) ?? (await server.call("readQRCode", {}, await greyed(picture))).text;
}

async function readHere(picture: ImageBitmap): Promise<string | undefined> {
  const { BarcodeDetector } = window as { BarcodeDetector?: new (options: object) => BarcodeDetector };
  try {
    const found = BarcodeDetector && (await new BarcodeDetector({ formats: ["qr_code"] }).detect(picture));
    return found?.[0]?.rawValue;
  } catch {
    return undefined;
  }
}

async function greyed(picture: ImageBitmap): Promise<GreyPicture> {
  const scale = Math.min(qrPictureSideLimit / Math.max(picture.width, picture.height), 1);
  const width = Math.max(Math.round(picture.width * scale), 1);
  const height = Math.max(Math.round(picture.height * scale), 1);
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new RequestError("notAPicture", "");
  // Under a code with a clear background.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  // Green is most of a colour's brightness.
  const pixels = new Uint8Array(width * height).map((_, place) => data[4 * place + 1] ?? 0);
  return { width, base64: await base64Of(new Blob([pixels])) };
}
