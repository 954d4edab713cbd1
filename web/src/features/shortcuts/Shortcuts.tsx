import "./Shortcuts.css";
import { useEffect } from "react";
import type { PlayerEvent, Section } from "../../generated/swift";
import { type KeyCombination, watchKeys } from "../../platform/browser/keyboard";
import { Button } from "../../ui/Button";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { t as itemsStrings } from "../items/strings";
import { t as navigationStrings } from "../navigation/strings";
import { t as noticesStrings } from "../notices/strings";
import { t as playerStrings } from "../player/strings";
import { focusField } from "../search/focus";
import type { Session } from "../session/adapters/session";
import { useSession } from "../session/useSession";
import { t } from "./strings";

interface Shortcut {
  label: string;
  /** The keys as they are shown. */
  caps: string[];
  keys: Record<KeyCombination, (session: Session) => void>;
}

const play = (event: PlayerEvent) => (session: Session) => session.player.send(event);
const choose = (section: Section) => (session: Session) =>
  session.tapNavigation.send({ type: "choose", section });

function toggleFavourite({ core }: Session): void {
  const { item } = core.views.get().player;
  if (item) core.send({ type: "playlists", event: { type: "toggleFavourite", item } });
}

function redo({ core }: Session): void {
  core.send({ type: "redo" });
}

function search({ tapNavigation }: Session): void {
  tapNavigation.open({ name: "search" });
  requestAnimationFrame(focusField);
}

const shortcuts: Shortcut[] = [
  { label: t.keys.togglePlay, caps: [common.space], keys: { " ": play({ type: "togglePlay" }) } },
  {
    label: t.keys.skip,
    caps: ["←", "→"],
    keys: {
      ArrowLeft: play({ type: "skip", direction: -1 }),
      ArrowRight: play({ type: "skip", direction: 1 }),
    },
  },
  {
    label: t.keys.previousOrNext,
    caps: ["Shift ←", "Shift →"],
    keys: { "Shift+ArrowLeft": play({ type: "previous" }), "Shift+ArrowRight": play({ type: "next" }) },
  },
  {
    label: playerStrings.volume,
    caps: ["Shift ↓", "Shift ↑"],
    keys: {
      "Shift+ArrowDown": play({ type: "stepVolume", direction: -1 }),
      "Shift+ArrowUp": play({ type: "stepVolume", direction: 1 }),
    },
  },
  { label: itemsStrings.shuffle, caps: ["S"], keys: { s: play({ type: "toggleShuffle" }) } },
  { label: playerStrings.repeat, caps: ["R"], keys: { r: play({ type: "cycleRepeat" }) } },
  { label: playerStrings.favourite, caps: ["F"], keys: { f: toggleFavourite } },
  {
    label: playerStrings.openPlayer,
    caps: ["P"],
    keys: { p: ({ tapNavigation }) => tapNavigation.go({ type: "fullPlayer" }) },
  },
  {
    label: Object.values(navigationStrings.sections).join(" · "),
    caps: ["1", "2", "3"],
    keys: { 1: choose("home"), 2: choose("library"), 3: choose("queue") },
  },
  { label: common.search, caps: ["/"], keys: { "/": search } },
  {
    label: t.keys.undo,
    caps: ["Ctrl Z", "⌘ Z"],
    keys: { "Mod+z": ({ core }) => core.send({ type: "undo" }) },
  },
  { label: noticesStrings.redo, caps: ["Ctrl Y", "⇧ ⌘ Z"], keys: { "Mod+y": redo, "Mod+Shift+z": redo } },
  // The row that has the focus takes these itself.
  { label: t.keys.browse, caps: ["↑", "↓", "Home", "End"], keys: {} },
  { label: t.keys.selectAll, caps: ["Ctrl A", "⌘ A"], keys: {} },
  { label: t.keys.menu, caps: ["Shift F10"], keys: {} },
  { label: t.keys.move, caps: ["Alt ↑", "Alt ↓"], keys: {} },
  { label: t.keys.remove, caps: ["Delete"], keys: {} },
];

/** Listens for the keyboard's shortcuts. "?" lists them. */
export function Shortcuts(): null {
  const session = useSession();
  const show = useOverlay();
  useEffect(() => {
    const actions = new Map<KeyCombination, () => void>([["?", () => show(<ShortcutsDialog />)]]);
    for (const { keys } of shortcuts) {
      for (const [key, run] of Object.entries(keys)) actions.set(key, () => run(session));
    }
    return watchKeys(actions);
  }, [session, show]);
  return null;
}

export function ShortcutsDialog(): JSX.Element {
  const show = useOverlay();
  return (
    <Dialog title={t.shortcuts} onClose={() => show(undefined)}>
      <dl className="shortcuts">
        {shortcuts.map(({ label, caps }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {caps.map((cap) => (
                <kbd key={cap}>{cap}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <DialogButtons>
        <Button onClick={() => show(undefined)}>{common.dismiss}</Button>
      </DialogButtons>
    </Dialog>
  );
}
