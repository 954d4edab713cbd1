import type { CacheEvent, NetworkKind } from "../../../generated/swift";
import { forcedNetwork } from "../../../platform/forcedNetwork";

/** Only Chromium has it, and only on a phone does it have a type. */
interface Connection extends EventTarget {
  type?: string;
  saveData?: boolean;
}

const kinds: Record<string, NetworkKind> = {
  wifi: "wifi",
  ethernet: "wifi",
  cellular: "mobile",
  bluetooth: "mobile",
  wimax: "mobile",
};

/** Passes on what the browser knows about the network. */
export function reportNetwork(send: (event: CacheEvent) => void, signal: AbortSignal): void {
  const { connection } = navigator as { connection?: Connection };
  function report(): void {
    const isCostly = connection?.saveData || (DEBUG && forcedNetwork.get() === "mobile");
    send({ type: "networkChanged", kind: isCostly ? "mobile" : kinds[connection?.type ?? ""] });
  }
  connection?.addEventListener("change", report, { signal });
  for (const name of ["online", "offline"]) addEventListener(name, report, { signal });
  if (DEBUG) signal.addEventListener("abort", forcedNetwork.subscribe(report));
  report();
}
