import type { RequestError } from "../../platform/server/requestError";
import { errors, unexpected } from "./errors.en";
import { count } from "./numbers";

export const english = {
  screenFailed: "Couldn’t load this page",
  screenFailedHint: (cause: string): string => `Something went wrong in the app. (${cause})`,
  goHome: "Go to Home",
  tryAgain: "Try again",
  loading: "Loading",
  notSaved: "Not available offline",
  notSavedHint: "Connect to the server to load this page.",
  gone: "No longer in your library",
  goneHint: "The files were moved or deleted, or the drive isn’t connected.",
  minutes: (number: number): string =>
    number <= 60 ? `${number} min` : `${Math.floor(number / 60)} h ${number % 60} min`,
  automatic: "Automatic",
  save: "Save",
  cancel: "Cancel",
  back: "Back",

  more: "More",
  moveUp: "Move up",
  moveDown: "Move down",
  delete: "Delete",
  dismiss: "Close",

  search: "Search",
  space: "Space",
  results: "Results",
  play: "Play",
  pause: "Pause",
  andMore: (number: number): string => `and ${number.toLocaleString("en")} more`,
  actOn: (action: string, title: string): string => `${action}: ${title}`,
  seconds: (number: number): string => `${number} s`,
  copy: (what: string): string => `Copy: ${what}`,
  copied: "Copied",
  revoke: "Revoke",
  revoked: "Revoked",
  address: "Address",

  error: (error: RequestError): string => {
    switch (error.code) {
      case "offline":
        return "Can’t reach the server. Check the connection, and that the server is running.";
      case "unexpected":
        return `${unexpected} (${error.message})`;
      case "tooManyAttempts":
        return `Too many attempts. Try again in ${count(error.retryAfterMinutes, "minute")}.`;
      case "wrongPassword":
        return "Wrong password, or no such user. Check both, and try again.";
      case "notRecognised":
        return "The passkey did not recognise you. Try again, or use your password.";
      case "notStored":
        return "This browser refuses to store that. Leave private browsing, or free some space.";
      case "draftChanged":
        return "The episode has changed meanwhile. Look it over, then try again.";
      default:
        return errors[error.code] ?? error.message;
    }
  },

  ownerOnly: "Owner only",
  unsaved: "Unsaved changes",
  test: "Test",
  keyIsSaved: "Saved on the server",
  forgetKey: "Remove key",

  remove: "Remove",
  notAllowed: "Permission needed",
};
