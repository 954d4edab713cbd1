/** Screens' addresses. They follow a `#`, so the app works under any base path. */

export type Screen =
  | { name: "library"; artist?: string; album?: string }
  | { name: "create" }
  | { name: "you" }
  | { name: "setup"; code: string };

export interface Route {
  screen: Screen;
  /** The full player lies over the screen. */
  isPlayerOpen?: boolean;
}

export function parseRoute(hash: string): Route {
  const [path = "", query] = hash.replace(/^#\/?/, "").split("?");
  const [name, first, second] = path.split("/").map((part) => part || undefined);
  const isPlayerOpen = query === "player";
  if (name === "create" || name === "you") return { screen: { name }, isPlayerOpen };
  if (name === "setup") return { screen: { name, code: first ?? "" } };
  const screen: Screen = name === "library" ? { name, artist: first, album: second } : { name: "library" };
  return { screen, isPlayerOpen };
}

export function formatRoute({ screen, isPlayerOpen }: Route): string {
  const parts: (string | undefined)[] = [screen.name];
  if (screen.name === "library") parts.push(screen.artist, screen.album);
  if (screen.name === "setup") parts.push(screen.code);
  return `#/${parts.filter(Boolean).join("/")}${isPlayerOpen ? "?player" : ""}`;
}
