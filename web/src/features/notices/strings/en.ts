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
    addToQueue: "Added to queue",
    clearHistory: "Cleared",
    clearSearches: "Cleared",
    clearUpcoming: "Cleared",
    rate: "Rated",
    create: "Created",
    delete: "Deleted",
    edit: "Saved",
    favourite: "Added to Favourites",
    move: "Moved",
    playNext: "Playing next",
    remove: "Removed",
    rename: "Renamed",
    unfavourite: "Removed from Favourites",
  } satisfies Record<EditVerb, string>,
  undo: (verb: EditVerb): string => `Undo ${verbs[verb]} `,
  addedTo: (playlist: string): string => `Added to ${playlist}`,
  offerUndo: "Undo…",
  undone: ({ verb, subject }: EditName): string => `Undone: ${verbs[verb]} ${subject}`,
  troubles: {
    queueFull: "Some songs weren’t added because the queue is limited to 20,000. Remove some first.",
    playlistFull: "Playlists are limited to 20,000 songs. Create another playlist for these.",
    tooManyPlaylists: "You’ve reached the limit of 2,000 playlists. Delete one first.",
    notOnDevice: "This isn’t downloaded. Connect to the server to play it.",
    changeRefused:
      "Couldn’t save a change because the playlist is full or was deleted. Check the playlist and try again.",
  } satisfies Record<RejectionReason, string>,
  otherDevice: "On another device",
  otherTab: "In another tab",
  carryOn: "Play here",
};
