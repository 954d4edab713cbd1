import {
  type KnownPicture,
  type PictureCandidate,
  type PicturePreview,
  type PictureSubject,
  pictureByteLimit,
} from "../../generated/swift";
import { Lane } from "../lane";
import { RequestError } from "../server";
import type { Tidy } from "./tidy";
import { upload } from "./upload";

/** A browser allows six connections to a server, and the music and the events need theirs. */
const previewLimit = 3;

/** Brings pictures from this device and from other servers to the cover picker. */
export class Gallery {
  private readonly previews = new Lane(previewLimit);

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

  preview(candidate: PictureCandidate, signal: AbortSignal): Promise<PicturePreview> {
    return this.previews.pass(() => this.tidy.ask("previewPicture", {}, candidate, signal));
  }
}
