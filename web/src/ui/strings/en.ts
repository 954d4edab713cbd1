import { errorStrings } from "./errors.en";

export const english = {
  languageTag: "en",
  screenFailed: "This screen could not be shown",
  screenFailedHint: (cause: string): string => `Something went wrong in the app. (${cause})`,
  goHome: "Go to Home",
  tryAgain: "Try again",
  loading: "Loading",
  notSaved: "Not on this device yet",
  notSavedHint: "It appears once the server can be reached.",
  gone: "No longer in the library",
  goneHint: "Its files have been moved away, or its drive is not connected.",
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

  ownerOnly: "For the owner",
  unsaved: "Not saved yet",
  test: "Test",
  keyIsSaved: "Saved on the server",
  forgetKey: "Forget",

  remove: "Remove",
  notAllowed: "Not turned on for you",
};
