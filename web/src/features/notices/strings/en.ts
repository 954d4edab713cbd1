import type { EditName, EditVerb, RejectionReason } from "../../../generated/swift";

const verbs: Record<EditVerb, string> = {
  addToPlaylist: "add",
  addToQueue: "add",
  clearHistory: "clear history",
  clearSearches: "clear searches",
  clearUpcoming: "clear upcoming",
  rate: "rate",
  create: "create",
  delete: "delete",
  edit: "edit",
  favourite: "favourite",
  move: "move",
  playNext: "add",
  remove: "remove",
  rename: "rename",
  unfavourite: "remove",
};

export const english = {
  done: {
    addToPlaylist: "Added",
    addToQueue: "Queued",
    clearHistory: "Cleared",
    clearSearches: "Cleared",
    clearUpcoming: "Cleared",
    rate: "Rated",
    create: "Created",
    delete: "Deleted",
    edit: "Saved",
    favourite: "In Favourites",
    move: "Moved",
    playNext: "Plays next",
    remove: "Removed",
    rename: "Renamed",
    unfavourite: "Not a favourite",
  } satisfies Record<EditVerb, string>,
  undo: (verb: EditVerb): string => `Undo ${verbs[verb]} `,
  addedTo: (playlist: string): string => `Added to ${playlist}`,
  offerUndo: "Undo…",
  undone: ({ verb, subject }: EditName): string => `Undone: ${verbs[verb]} ${subject}`,
  troubles: {
    queueFull: "The queue holds 20,000 tracks, so not everything fitted. Remove some first.",
    playlistFull: "A playlist holds 20,000 tracks. Start another for these.",
    tooManyPlaylists: "You can have 2,000 playlists. Delete one first.",
    notOnDevice: "That is not on this device, so it can’t play until the server can be reached.",
    changeRefused:
      "The server did not take a change, because that playlist is full or gone. Check it, and try again.",
  } satisfies Record<RejectionReason, string>,
  otherDevice: "On another device",
  otherTab: "In another tab",
  carryOn: "Continue",
};
