import { formatRoute, parseRoute, type Route } from "../routes";
import { Observable } from "./observable";

/** Keeps the route and the browser's history in step. */
export class Navigation {
  readonly route = new Observable<Route>(parseRoute(location.hash));

  constructor() {
    addEventListener("hashchange", () => this.follow());
  }

  go(route: Route): void {
    if (formatRoute(route) !== location.hash) history.pushState({ isOurs: true }, "", formatRoute(route));
    this.follow();
  }

  replace(route: Route): void {
    history.replaceState(history.state, "", formatRoute(route));
    this.follow();
  }

  /** Undoes the `go` that led here. After arriving by a link, it shows `otherwise` instead. */
  back(otherwise: Route): void {
    if (history.state?.isOurs) history.back();
    else this.replace(otherwise);
  }

  private follow(): void {
    this.route.set(parseRoute(location.hash));
  }
}
