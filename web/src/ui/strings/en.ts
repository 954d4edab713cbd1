import { errorStrings } from "./errors.en";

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

  ...errorStrings,

  ownerOnly: "Owner only",
  unsaved: "Unsaved changes",
  test: "Test",
  keyIsSaved: "Saved on the server",
  forgetKey: "Remove key",

  remove: "Remove",
  notAllowed: "Permission needed",
};
