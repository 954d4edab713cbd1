import { Observable } from "./observable";

/** AirPlay or Cast, where the browser offers it. The receiver fetches the element's address itself. */
export class Remote {
  readonly state = new Observable<"unavailable" | "available" | "connected">("unavailable");
  private readonly remote: RemotePlayback | undefined;
  private isAvailable = false;

  constructor(element: HTMLMediaElement, signal: AbortSignal) {
    this.remote = element.remote;
    for (const name of ["connect", "disconnect"]) {
      this.remote?.addEventListener(name, () => this.update(), { signal });
    }
  }

  /** Looking for receivers costs battery, so it goes on only until the function that is returned is called. */
  watch(): () => void {
    const watch = this.remote
      ?.watchAvailability((isAvailable) => this.update(isAvailable))
      // A browser that cannot look in the background finds receivers when it is asked to.
      .catch((error: DOMException) => this.update(error.name === "NotSupportedError"));
    return () =>
      void watch?.then((id) => (id === undefined ? undefined : this.remote?.cancelWatchAvailability(id)));
  }

  /** The browser's own sheet says why nothing was chosen. */
  prompt(): void {
    this.remote?.prompt().catch(() => undefined);
  }

  private update(isAvailable = this.isAvailable): void {
    this.isAvailable = isAvailable;
    if (this.remote?.state === "connected") this.state.set("connected");
    else this.state.set(isAvailable ? "available" : "unavailable");
  }
}
