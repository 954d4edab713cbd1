import { type LibraryView, libraryViews, type Screen } from "../../platform/navigation/routes";

const parents: Partial<Record<Screen["name"], LibraryView>> = {
  album: "albums",
  artist: "artists",
  artistSongs: "artists",
  episode: "podcasts",
  rules: "playlists",
  storage: "downloaded",
};

/** The Library view that a screen is, or lies below. */
export function libraryViewOf(screen: Screen): LibraryView | undefined {
  if (screen.name === "albums" && screen.genre) return "genres";
  if (screen.name === "category") return ["genre", "year"].includes(screen.field) ? "genres" : "composers";
  return parents[screen.name] ?? libraryViews.find((name) => name === screen.name);
}
