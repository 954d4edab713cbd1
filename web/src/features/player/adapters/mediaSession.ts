import type { Item, PlayerEvent } from "../../../generated/swift";
import type { CoreDriver } from "../../../platform/core/coreDriver";
import { isSpoken } from "../../../platform/itemCapabilities";
import type { Observable } from "../../../platform/observable";
import type { CoverCache } from "../../artwork/adapters/coverCache";

/** The lock screen runs its own clock. It is set again only when ours has jumped by more than this. */
const drift = 1500;
const appTitle = document.title;
/** The owner can correct all but the first while the item plays. */
const described = ["id", "title", "artist", "album", "artwork"] as const;

type Button = [MediaSessionAction, (details: MediaSessionActionDetails) => PlayerEvent];

const commonButtons: Button[] = [
  ["play", () => ({ type: "play" })],
  ["pause", () => ({ type: "pause" })],
  ["seekto", ({ seekTime = 0 }) => ({ type: "seek", position: Math.round(seekTime * 1000) })],
];
// A phone shows either the buttons that change tracks or those that skip.
const musicButtons: Button[] = [
  ...commonButtons,
  ["nexttrack", () => ({ type: "next" })],
  ["previoustrack", () => ({ type: "previous" })],
];
const speechButtons: Button[] = [
  ...commonButtons,
  ["seekbackward", () => ({ type: "skip", direction: -1 })],
  ["seekforward", () => ({ type: "skip", direction: 1 })],
];

/** Shows the playing item on the lock screen and in a car, and takes their buttons and a headset's. */
export function showOnLockScreen(
  core: CoreDriver,
  coverCache: CoverCache,
  onAir: Observable<string | undefined>,
  signal: AbortSignal,
): void {
  if (!("mediaSession" in navigator)) return;
  const session = navigator.mediaSession;

  let offered: Button[] = [];
  function offer(buttons: Button[]): void {
    if (buttons === offered) return;
    for (const [action] of offered) session.setActionHandler(action, null);
    for (const [action, event] of buttons) {
      session.setActionHandler(action, (details) => core.send({ type: "player", event: event(details) }));
    }
    offered = buttons;
  }
  offer(musicButtons);

  let shown: Item | undefined;
  let releasePicture: (() => void) | undefined;
  let lastPosition = 0;

  function describe(item: Item | undefined): void {
    releasePicture?.();
    shown = item;
    document.title = item ? `${item.title} · ${appTitle}` : appTitle;
    const show = (src?: string): void => {
      const artwork = src ? [{ src, type: "image/jpeg" }] : [];
      session.metadata = item
        ? new MediaMetadata({ title: item.title, artist: item.artist, album: item.album, artwork })
        : null;
    };
    const picture = item?.artwork ? coverCache.picture(item.artwork, "medium") : undefined;
    releasePicture = picture?.subscribe(() => show(picture.get().source));
    show(picture?.get().source);
  }

  function update(): void {
    const { item: playing, status, speed } = core.views.get().player;
    const song = onAir.get();
    const item = playing && song ? { ...playing, title: song, artist: playing.title } : playing;
    offer(isSpoken(item) ? speechButtons : musicButtons);
    if (described.some((field) => item?.[field] !== shown?.[field])) describe(item);
    session.playbackState = item ? (status === "paused" ? "paused" : "playing") : "none";
    const duration = (item?.duration ?? 0) / 1000;
    const position = Math.min(core.position.get() / 1000, duration);
    session.setPositionState?.(duration > 0 ? { duration, position, playbackRate: speed / 100 } : undefined);
  }

  let view = core.views.get().player;
  update();
  core.views.subscribe(() => {
    if (view !== core.views.get().player) update();
    view = core.views.get().player;
  });
  onAir.subscribe(update);
  core.position.subscribe(() => {
    if (Math.abs(core.position.get() - lastPosition) > drift) update();
    lastPosition = core.position.get();
  });
  signal.addEventListener("abort", () => {
    offer([]);
    describe(undefined);
  });
}
