import {
  type KnownPicture,
  type PictureCandidate,
  type PicturePreview,
  type PictureSubject,
  pictureByteLimit,
} from "../../generated/swift";
import { RequestError } from "../server";
import type { Tidy } from "./tidy";
import { upload } from "./upload";

/** A browser allows six connections to a server, and the music and the events need theirs. */
const previewLimit = 3;

/** Brings pictures from this device and from other servers to the cover picker. */
export class Gallery {
  private previewCount = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly tidy: Tidy) {}

  /** Gives the server a file, or the address of one. */
  async add(
    subject: PictureSubject,
    picture: File | string,
    onSent: (bytes: number) => void,
    signal: AbortSignal,
  ): Promise<KnownPicture> {
    if (typeof picture === "string")
      return this.tidy.ask("addPicture", {}, { subject, address: picture }, signal);
    if (picture.size > pictureByteLimit) throw new RequestError("pictureTooLarge", "");
    const id = await upload(this.tidy, picture, onSent, signal);
    return this.tidy.ask("addPicture", {}, { subject, upload: id }, signal);
  }

  async preview(candidate: PictureCandidate, signal: AbortSignal): Promise<PicturePreview> {
    if (this.previewCount < previewLimit) this.previewCount++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await this.tidy.ask("previewPicture", {}, candidate, signal);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.previewCount--;
    }
  }
}
