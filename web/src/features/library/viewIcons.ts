import type { LibraryView } from "../../platform/navigation/routes";
import type { IconName } from "../../ui/Icon";

export const viewIcons: Record<LibraryView, IconName> = {
  library: "grid",
  artists: "artist",
  albums: "album",
  songs: "music",
  playlists: "playlist",
  podcasts: "podcasts",
  radio: "radio",
  genres: "tag",
  composers: "composer",
  audiobooks: "audiobook",
  folders: "folder",
  downloaded: "downloads",
};
