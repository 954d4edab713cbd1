import "./Presence.css";
import { useSyncExternalStore } from "react";
import type { Presence, Stock } from "../adapters/cache/stock";
import { useSession } from "../hooks";
import { t } from "../strings";
import { Icon } from "./Icon";

/** Whether a thing is on the device. The component is drawn again only when that changes. */
export function usePresence(ask: (stock: Stock) => Presence): Presence {
  const { stock } = useSession();
  return useSyncExternalStore(stock.subscribe, () => ask(stock));
}

/** The green tick, or what a screen reader says in place of the dimming. */
export function PresenceMark({ presence }: { presence: Presence }): JSX.Element | null {
  if (!presence) return null;
  return (
    <span className="presence" data-presence={presence} role="img" aria-label={t.presence[presence]}>
      <Icon name={presence === "kept" ? "kept" : "offline"} />
    </span>
  );
}
