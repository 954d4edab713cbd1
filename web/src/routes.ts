/** Screens' addresses. They follow a `#`, so the app works under any base path. */

/** Which artists the library lists, and what is chosen among them. */
export interface LibraryPlace {
  region?: string;
  letter?: string;
  artist?: string;
  album?: string;
}

export type Screen =
  | ({ name: "library" } & LibraryPlace)
  | { name: "search" }
  | { name: "playlists"; playlist?: string }
  | { name: "create" }
  | { name: "you" }
  | { name: "setup"; code: string };

export interface Route {
  screen: Screen;
  /** The full player lies over the screen. */
  isPlayerOpen?: boolean;
}

export function tabOf({ name }: Screen): "library" | "create" | "you" {
  return name === "create" || name === "you" ? name : "library";
}

export function parseRoute(hash: string): Route {
  const [path = "", text] = hash.replace(/^#\/?/, "").split("?");
  const query = new URLSearchParams(text);
  return { screen: parseScreen(path, query), isPlayerOpen: query.has("player") };
}

export function formatRoute({ screen, isPlayerOpen }: Route): string {
  const parts: (string | undefined)[] = [screen.name];
  const query: (string | false | undefined)[] = [isPlayerOpen && "player"];
  if (screen.name === "library") {
    parts.push(screen.artist, screen.album);
    for (const key of ["region", "letter"] as const) {
      query.push(screen[key] && `${key}=${encodeURIComponent(screen[key])}`);
    }
  }
  if (screen.name === "playlists") parts.push(screen.playlist);
  if (screen.name === "setup") parts.push(screen.code);
  const text = query.filter(Boolean).join("&");
  return `#/${parts.filter(Boolean).join("/")}${text && `?${text}`}`;
}

function parseScreen(path: string, query: URLSearchParams): Screen {
  const [name, first, second] = path.split("/").map((part) => part || undefined);
  switch (name) {
    case "create":
    case "search":
    case "you":
      return { name };
    case "playlists":
      return { name, playlist: first };
    case "setup":
      return { name, code: first ?? "" };
    case "library": {
      const [region, letter] = [query.get("region") ?? undefined, query.get("letter") ?? undefined];
      return { name, region, letter, artist: first, album: second };
    }
    default:
      return { name: "library" };
  }
}
