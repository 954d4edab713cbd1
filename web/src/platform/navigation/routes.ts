/** Screens' addresses. They follow a `#`, so the app works under any base path. */

import type { MixKind, QueryField, Section } from "../../generated/swift";

/** Which artists the library lists, and what is chosen among them. */
export interface LibraryPlace {
  region?: string;
  letter?: string;
  artist?: string;
  album?: string;
}

export const tidyPages = [
  "recognised",
  "untagged",
  "noCover",
  "guessedEncoding",
  "unreadable",
  "duplicated",
  "history",
  "catalogs",
] as const;

/** The ways to list the library, in the order in which they are offered. */
export const libraryViews = [
  "library",
  "artists",
  "albums",
  "songs",
  "playlists",
  "genres",
  "composers",
  "folders",
  "podcasts",
  "audiobooks",
  "radio",
  "downloaded",
] as const;

export type TidyPage = (typeof tidyPages)[number];
export type LibraryView = (typeof libraryViews)[number];

export type Screen =
  | { name: "home" | "queue" | "genres" | "history" | "search" | "storage" | "studio" | "continue" }
  | { name: "you"; page?: string }
  | { name: "create"; item?: string; text?: string }
  | { name: "podcasts"; series?: string }
  | { name: "episode"; item: string }
  | ({ name: "library" } & LibraryPlace)
  | { name: "albums"; genre?: string }
  | { name: "album"; album: string }
  | { name: "artists" | "songs" | "composers" | "audiobooks" | "downloaded" }
  | { name: "artist" | "artistSongs"; artist: string }
  | { name: "category"; field: QueryField; value: string; work?: string }
  | { name: "shelf"; shelf: string }
  | { name: "rules"; playlist?: string }
  | { name: "folders"; folder?: string }
  | { name: "playlists"; playlist?: string }
  | { name: "mix"; kind: MixKind; subject: string }
  | { name: "tidy"; page?: TidyPage }
  | { name: "import"; id?: string; list?: "review" | "waiting" }
  | { name: "statistics"; list?: string; period?: string }
  | { name: "yearInReview"; year: string }
  | { name: "have" | "radio" | "services" | "devices" | "users" }
  | { name: "discover"; album?: string }
  | { name: "setup" | "pair"; code: string };

export interface Route {
  screen: Screen;
  /** The full player lies over the screen. */
  isPlayerOpen?: boolean;
}

/** The fields that each screen has in its path, and in its query. One that ends in "!" must be there. */
const shapes: Record<Screen["name"], { path?: string[]; query?: string[] }> = {
  home: {},
  library: { path: ["artist", "album"], query: ["region", "letter"] },
  albums: { query: ["genre"] },
  album: { path: ["album!"] },
  artists: {},
  songs: {},
  composers: {},
  audiobooks: {},
  downloaded: {},
  artist: { path: ["artist!"] },
  artistSongs: { path: ["artist!"] },
  category: { path: ["field!", "value!"], query: ["work"] },
  shelf: { path: ["shelf!"] },
  rules: { path: ["playlist"] },
  genres: {},
  folders: { path: ["folder"] },
  playlists: { path: ["playlist"] },
  mix: { path: ["kind!", "subject!"] },
  podcasts: { path: ["series"] },
  episode: { path: ["item!"] },
  continue: {},
  history: {},
  queue: {},
  search: {},
  create: { path: ["item"], query: ["text"] },
  you: { path: ["page"] },
  storage: {},
  studio: {},
  tidy: { path: ["page"] },
  import: { path: ["id", "list"] },
  statistics: { path: ["list"], query: ["period"] },
  yearInReview: { path: ["year!"] },
  have: {},
  discover: { path: ["album"] },
  radio: {},
  services: {},
  devices: {},
  users: {},
  setup: { path: ["code!"] },
  pair: { path: ["code!"] },
};

export function tabOf({ name }: Screen): "listen" | "create" | "you" {
  if (["studio", "tidy", "import", "have", "services", "devices", "users"].includes(name)) return "you";
  if (name === "statistics" || name === "yearInReview") return "you";
  return name === "create" || name === "you" ? name : "listen";
}

/** Only for the screens that stand right under the title switch. */
export function sectionOf(screen: Screen): Section | undefined {
  if (screen.name === "home" || screen.name === "queue" || screen.name === "library") return screen.name;
  const isList = libraryViews.some((name) => name === screen.name);
  return isList && Object.values(screen).filter(Boolean).length === 1 ? "library" : undefined;
}

export function parseRoute(hash: string): Route {
  const [path = "", text] = hash.replace(/^#\/?/, "").split("?");
  const query = new URLSearchParams(text);
  return { screen: parseScreen(path, query) ?? { name: "library" }, isPlayerOpen: query.has("player") };
}

export function formatRoute({ screen, isPlayerOpen }: Route): string {
  const { path = [], query = [] } = shapes[screen.name];
  const values = new Map<string, string | undefined>(Object.entries(screen));
  const encoded = (field: string): string => encodeURIComponent(values.get(field.replace("!", "")) ?? "");
  const parts = [screen.name, ...path.map(encoded)].join("/").replace(/\/+$/, "");
  const pairs = query.filter(encoded).map((field) => `${field}=${encoded(field)}`);
  const text = [...(isPlayerOpen ? ["player"] : []), ...pairs].join("&");
  return `#/${parts}${text && `?${text}`}`;
}

function parseScreen(text: string, parameters: URLSearchParams): Screen | undefined {
  const [name = "", ...parts] = text.split("/");
  if (!Object.hasOwn(shapes, name)) return undefined;
  const { path = [], query = [] } = shapes[name as Screen["name"]];
  if (path.some((field, place) => field.endsWith("!") && !parts[place])) return undefined;
  return Object.fromEntries([
    ["name", name],
    ...path.map((field, place) => [field.replace("!", ""), decoded(parts[place]) || undefined]),
    ...query.map((field) => [field, parameters.get(field) ?? undefined]),
  ]);
}

/** Unlike `decodeURIComponent`, it does not throw on an address that was cut short. */
function decoded(part = ""): string | null {
  return new URLSearchParams(`part=${part}`).get("part");
}
