import { count } from "../../../ui/strings/numbers";

export const english = {
  tracks: "Tracks",
  trackCount: (number: number): string => count(number, "track"),
  playNext: "Play next",
  addToQueue: "Add to queue",
  addToPlaylist: "Add to playlist…",
  addFavourite: "Add to Favourites",
  unfavourite: "Remove from Favourites",
  goToAlbum: "Go to album",
  goToArtist: "Go to artist",
  copyName: "Copy name",
  dragToReorder: "Drag to reorder",
  shuffle: "Shuffle",
  markHeard: "Mark as heard",
  markUnheard: "Mark as unheard",
  goToEpisode: "Go to episode",
  downloadMenu: "Download…",

  clip: "Trial clip",
  withheld: "Not available",
};
