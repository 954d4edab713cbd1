import type { Item } from "../generated/swift";
import type { MediaAddresses } from "./media";
import type { Player } from "./player";

/** Shows the playing item on the lock screen, and takes its buttons and a headset's. */
export function showOnLockScreen(player: Player, media: MediaAddresses, signal: AbortSignal): void {
  if (!("mediaSession" in navigator)) return;
  const session = navigator.mediaSession;
  const handlers: [MediaSessionAction, MediaSessionActionHandler][] = [
    ["play", () => player.send({ type: "play" })],
    ["pause", () => player.send({ type: "pause" })],
    ["nexttrack", () => player.send({ type: "next" })],
    ["previoustrack", () => player.send({ type: "previous" })],
    ["seekto", ({ seekTime = 0 }) => player.send({ type: "seek", position: Math.round(seekTime * 1000) })],
  ];
  for (const [action, handler] of handlers) session.setActionHandler(action, handler);

  let shown: string | undefined;
  player.view.subscribe(() => {
    const { item } = player.view.get();
    if (item?.id !== shown) session.metadata = item ? metadata(item, media) : null;
    shown = item?.id;
  });

  signal.addEventListener("abort", () => {
    for (const [action] of handlers) session.setActionHandler(action, null);
    session.metadata = null;
  });
}

function metadata({ title, artist, album, artwork }: Item, media: MediaAddresses): MediaMetadata {
  return new MediaMetadata({
    title,
    artist,
    album,
    artwork: artwork ? [{ src: media.artwork(artwork, "medium") }] : [],
  });
}
