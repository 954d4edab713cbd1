/** What the server's error codes and the core's faults say, on any screen. */

import { pictureByteLimit } from "../../generated/swift";
import type { RequestError } from "../../platform/server/requestError";

export const outsideFaults = {
  withheld: "Its service does not offer it here.",
  upstream: "Its source can’t be reached, or is switched off. Try again later.",
};

export const unexpected = "Something went wrong in the app. Try again, or reload the page.";

export const errors: Partial<Record<RequestError["code"], string>> = {
  notAPicture:
    "That is not a picture that can be read. Use a JPEG, PNG, WebP or HEIC, or the address of the picture itself.",
  pictureTooLarge: `That picture is too large: it has over ${pictureByteLimit >> 20} MB, or too many pixels. Use a smaller copy.`,
  privateAddress:
    "That address is on a private network. Save the picture and choose the file, or start the server with --allow-private-addresses.",
  deadAddress:
    "Nothing could be fetched from that address. Check it, or save the picture and choose the file.",
  notAudio: "That is not audio that can be read. Choose a music file, such as an MP3 or a FLAC.",
  notMerged: "Nothing is merged into this any more.",
};
