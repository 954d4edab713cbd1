import { nextEvent, sleep } from "../browser/waiting";
import { Observable } from "../observable";
import { DialogHistory } from "./dialogHistory";
import { formatRoute, parseRoute, type Route } from "./routes";

/**
 * How a route was reached: opened anew, come back to and so expected as it was left, or by a page that follows
 * the player.
 */
export type NavigationKind = "open" | "return" | "follow";

/** In milliseconds. A browser that has dropped the earlier entries of its history stays put, with no event. */
const backTimeout = 1000;

/** Keeps the route and the browser's history in step. */
export class Navigation {
  readonly route = new Observable<Route>(parseRoute(location.hash));
  readonly dialogs = new DialogHistory(() => formatRoute(this.route.get()));
  lastKind: NavigationKind = "return";
  /** Going back takes the browser a moment, and would undo a page that was opened meanwhile. */
  private pendingBack: Promise<void> | undefined;

  constructor() {
    history.scrollRestoration = "manual";
    addEventListener("hashchange", () => {
      // Back from a dialog can report a change although the address has been put right since.
      if (location.hash !== formatRoute(this.route.get())) this.update("return");
    });
  }

  /** Whether the address names no screen, as when the app is opened from its icon. */
  get isBlank(): boolean {
    return location.hash === "";
  }

  go(route: Route, kind: NavigationKind = "open"): void {
    if (this.pendingBack) {
      void this.pendingBack.then(() => this.go(route, kind));
      return;
    }
    if (formatRoute(route) !== location.hash) {
      history.pushState({ isOurs: true }, "", formatRoute(route));
      this.dialogs.notePage();
    }
    this.update(kind);
  }

  replace(route: Route, kind: NavigationKind = "open"): void {
    history.replaceState(history.state, "", formatRoute(route));
    this.update(kind);
  }

  /** Undoes the `go` that led here. After arriving by a link, it shows `otherwise` instead. */
  back(otherwise: Route): void {
    if (history.state?.isOurs) this.pendingBack = this.goBackInHistory();
    else this.replace(otherwise, "return");
  }

  private async goBackInHistory(): Promise<void> {
    history.go(-this.dialogs.stepsBack);
    await Promise.race([nextEvent(window, "popstate"), sleep(backTimeout)]);
    this.pendingBack = undefined;
  }

  private update(kind: NavigationKind): void {
    this.lastKind = kind;
    this.route.set(parseRoute(location.hash));
  }
}
