/** Errors from the server and the core, on any screen. The server's own messages are already in English. */

import { type FailureCause, pictureByteLimit, type QueryProblem } from "../../generated/swift";
import type { RequestError } from "../../platform/server/requestError";
import { count } from "./numbers";

export const outsideFaults = {
  withheld: "Its service does not offer it here.",
  upstream: "Its source can’t be reached, or is turned off. Try again later.",
};

export const unexpected = "Something went wrong in the app. Try again, or reload the page.";

/** For what the app refuses without asking the server. */
const localErrors: Partial<Record<RequestError["code"], string>> = {
  notRecognised: "Couldn’t verify your passkey. Try again, or use your password.",
  notStored: "This browser can’t save that. Turn off private browsing, or free some space.",
  draftChanged: "The draft has changed. Review it, then try again.",
  tooLarge: "That file is too large. Choose a smaller one.",
  notAPicture: "Couldn’t read that image. Use a JPEG, PNG, WebP or HEIC file.",
  pictureTooLarge: `That image is too large: it is over ${pictureByteLimit >> 20} MB. Choose a smaller one.`,
  notAudio: "Couldn’t read that file. Choose a music file, such as an MP3 or FLAC.",
};

function error({ code, message, reason, retryAfterMinutes }: RequestError): string {
  switch (code) {
    case "offline":
      return "Can’t reach the server. Check your connection, and that the server is running.";
    case "unexpected":
      return `${unexpected} (${message})`;
    case "tooManyAttempts":
      // The server may only be busy for a few seconds.
      if (reason?.type === "signInBusy" || reason?.type === "qrReaderBusy") return message;
      return `Too many attempts. Try again in ${count(retryAfterMinutes, "minute")}.`;
    default:
      return message || (localErrors[code] ?? unexpected);
  }
}

export const errorStrings = {
  error,
  /** Why something failed on the server, as a clause. */
  failure: (english: string, _cause: FailureCause | undefined): string => english,
  /** The same where it only adds to a message, and is left out if it cannot be translated. */
  failureDetail: (english: string | undefined, _cause: FailureCause | undefined): string | undefined =>
    english,
  /** The field, value or limit that a problem with rules is about. */
  problemSubject: ({ name }: QueryProblem): string => name,
};
