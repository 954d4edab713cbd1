import { nextEvent } from "../browser/waiting";
import { Observable } from "../observable";

/** The output whose element may be handed to a receiver. */
interface RemoteOutputHost {
  /** The address of what is loaded. */
  address(): string | undefined;
  /** Has the element play from that address itself, which a receiver needs. */
  playPlainly(): void;
}

/** AirPlay or Cast, where the browser offers it. The receiver fetches the element's address itself. */
export class RemoteOutput {
  readonly state = new Observable<"unavailable" | "available" | "connected">("unavailable");
  private readonly remote: RemotePlayback | undefined;
  private isAvailable = false;
  private isPrompting = false;

  constructor(
    private readonly element: HTMLMediaElement,
    private readonly host: RemoteOutputHost,
    signal: AbortSignal,
  ) {
    this.remote = element.remote;
    for (const name of ["connect", "disconnect"]) {
      this.remote?.addEventListener(name, () => this.update(), { signal });
    }
    // The system's own controls can choose a receiver too.
    this.remote?.addEventListener("connecting", () => host.playPlainly(), { signal });
  }

  /** Whether a receiver plays, or is being chosen. */
  get isInUse(): boolean {
    return this.isPrompting || (this.remote?.state ?? "disconnected") !== "disconnected";
  }

  /** Looking for receivers costs battery, so it goes on only until the function that is returned is called. */
  watch(): () => void {
    if (!this.remote) return () => undefined;
    // A browser finds no receiver for a MediaSource, so it is asked about an element that never plays.
    const probeElement = Object.assign(new Audio(), { preload: "metadata" });
    const address = this.host.address();
    if (address) probeElement.src = address;
    const watch = probeElement.remote
      .watchAvailability((isAvailable) => this.update(isAvailable))
      // A browser that cannot look in the background finds receivers when it is asked to.
      .catch((error: DOMException) => this.update(error.name === "NotSupportedError"));
    return () =>
      void watch.then(async (id) => {
        if (id !== undefined) await probeElement.remote.cancelWatchAvailability(id);
        probeElement.removeAttribute("src");
        probeElement.load();
      });
  }

  /** The browser's own sheet says why nothing was chosen. */
  prompt(): void {
    this.isPrompting = true;
    this.host.playPlainly();
    void this.ask()
      .catch(() => undefined)
      .then(() => (this.isPrompting = false));
  }

  /** Safari must be asked within the tap, and Chromium refuses until it knows what the address holds. */
  private async ask(): Promise<void> {
    const element = this.element;
    const isLoading = element.readyState < HTMLMediaElement.HAVE_METADATA;
    try {
      await this.remote?.prompt();
    } catch (error) {
      if (!isLoading || (error as DOMException).name === "NotAllowedError") throw error;
      if (element.readyState < HTMLMediaElement.HAVE_METADATA) await nextEvent(element, "loadedmetadata");
      await this.remote?.prompt();
    }
  }

  private update(isAvailable = this.isAvailable): void {
    this.isAvailable = isAvailable;
    if (this.remote?.state === "connected") this.state.set("connected");
    else this.state.set(isAvailable ? "available" : "unavailable");
  }
}
