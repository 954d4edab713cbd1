import {
  type KnownPicture,
  type PictureCandidate,
  type PicturePreview,
  type PictureSubject,
  pictureByteLimit,
} from "../../../generated/swift";
import { ConcurrencyLimiter } from "../../../platform/concurrencyLimiter";
import { RequestError } from "../../../platform/server/requestError";
import type { TidyAPI } from "./tidyAPI";
import { upload } from "./upload";

/** A browser allows six connections to a server, and the music and the events need theirs. */
const previewLimit = 3;

/** Brings pictures from this device and from other servers to the cover picker. */
export class PictureImporter {
  private readonly previews = new ConcurrencyLimiter(previewLimit);

  constructor(private readonly tidyAPI: TidyAPI) {}

  /** Gives the server a file, or the address of one. */
  async add(
    subject: PictureSubject,
    picture: File | string,
    onSent: (bytes: number) => void,
    signal: AbortSignal,
  ): Promise<KnownPicture> {
    if (typeof picture === "string")
      return this.tidyAPI.ask("addPicture", {}, { subject, address: picture }, signal);
    if (picture.size > pictureByteLimit) throw new RequestError("pictureTooLarge", "");
    const id = await upload(this.tidyAPI, picture, onSent, signal);
    return this.tidyAPI.ask("addPicture", {}, { subject, upload: id }, signal);
  }

  preview(candidate: PictureCandidate, signal: AbortSignal): Promise<PicturePreview> {
    return this.previews.run(() => this.tidyAPI.ask("previewPicture", {}, candidate, signal));
  }
}
