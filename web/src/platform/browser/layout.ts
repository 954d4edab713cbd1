import { Observable } from "../observable";

/** A phone has tabs at the bottom, a tablet a narrow sidebar, and a desktop a full one. */
export type Layout = "phone" | "tablet" | "desktop";

const desktop = matchMedia("(min-width: 60rem) and (min-height: 32.01rem)");
const tablet = matchMedia("(min-width: 44rem) and (min-height: 32.01rem), (min-width: 60rem)");

const wide = matchMedia("(min-width: 75rem)");

/** Style sheets find it in `data-layout` on the root element. */
export const layout = new Observable<Layout>("phone");

/** Whether Up next fits beside the page. */
export const hasRoomForQueue = new Observable(false);

function update(): void {
  const current = desktop.matches ? "desktop" : tablet.matches ? "tablet" : "phone";
  document.documentElement.dataset.layout = current;
  layout.set(current);
  hasRoomForQueue.set(current === "desktop" && wide.matches);
}

for (const query of [desktop, tablet, wide]) query.addEventListener("change", update);
update();
