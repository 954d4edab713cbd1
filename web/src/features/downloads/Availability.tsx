import "./Availability.css";
import { useSyncExternalStore } from "react";
import { Icon } from "../../ui/Icon";
import { useSession } from "../session/useSession";
import type { Availability, StoredLookup } from "./adapters/storedLookup";
import { t } from "./strings";

/** Whether a thing is on the device. The component is drawn again only when that changes. */
export function useAvailability(ask: (storedLookup: StoredLookup) => Availability): Availability {
  const { storedLookup } = useSession();
  return useSyncExternalStore(storedLookup.subscribe, () => ask(storedLookup));
}

/** The green tick, or what a screen reader says in place of the dimming. */
export function AvailabilityMark({ availability }: { availability: Availability }): JSX.Element | null {
  if (!availability) return null;
  return (
    <span
      className="availability"
      data-availability={availability}
      role="img"
      aria-label={t.availability[availability]}
    >
      <Icon name={availability === "kept" ? "kept" : "offline"} />
    </span>
  );
}
