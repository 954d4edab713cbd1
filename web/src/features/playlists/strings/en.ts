import type { PlaylistKind } from "../../../generated/swift";
import { count } from "../../../ui/strings/numbers";

export const english = {
  playlists: "Playlists",
  playlistCount: (number: number): string => count(number, "playlist"),
  favourites: "Favourites",
  newPlaylist: "New playlist",
  playlistName: "Name",
  rename: "Rename…",
  renamePlaylist: "Rename playlist",
  deletePlaylist: "Delete playlist",
  removeFromPlaylist: "Remove from playlist",
  exportPlaylist: "Export as M3U",
  importPlaylist: "Import a playlist file",
  importedPlaylist: "Imported playlist",
  importCount: (number: number): string => `Import ${count(number, "track")}`,
  partlyMatched: (found: number, missing: number): string =>
    `Found ${count(found, "track")}. ${count(missing, "track")} could not be found in your library:`,
  nothingMatched:
    "No songs from this file were found in your library. Only M3U, PLS and XSPF playlists can be imported.",
  playlistFileTooLong:
    "A playlist file may have 3 MB and 20,000 tracks. Split it, or put it in the music folder.",
  fromFile: "From a file",
  fromFileHint: "From a file among your music. Edit that file to change it.",
  emptyPlaylistHint: {
    favourites: "Tap the heart in the player, and the track is kept here.",
    own: "Press and hold a track or an album, then choose Add to playlist.",
    file: "None of its music is in the library.",
  } satisfies Record<PlaylistKind, string>,
  playlistGoneHint: "It has been deleted, or its file or its music is no longer in the library.",
  playlistGone: "This playlist is gone",
  absentTracks: (number: number): string => `${number.toLocaleString("en")} not in the library`,
  addToPlaylistTitle: "Add to playlist",
  smart: "Smart playlist",
  newSmartPlaylist: "New smart playlist",
  editRules: "Edit rules…",
  copyRules: "Edit a copy…",
  hasProblem: "Check its rules",
  emptySmartHint: "No songs match its rules yet.",
  editDetails: "Description and cover…",
  description: "Description",
  chooseCover: "Choose a cover",
  removeCover: "Remove cover",
  findPlaylist: "Find a playlist",
  findInPlaylist: "Find in playlist",
  ownOrder: "Default order",
  lastChanged: "Last changed",
};
