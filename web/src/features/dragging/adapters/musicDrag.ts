import { Observable } from "../../../platform/observable";
import type { MenuContents } from "../../items/menuContents";

/** Tells the app's own drags from files, links and text. */
const dataType = "application/x-earshot-music";

/** Holds what is being dragged, since a browser's drag can carry only text. */
export class MusicDrag {
  readonly contents = new Observable<MenuContents | undefined>(undefined);

  start(contents: MenuContents, transfer: DataTransfer): void {
    this.contents.set(contents);
    transfer.effectAllowed = "copyMove";
    transfer.setData(dataType, contents.name);

    // The browser takes its picture of the label as soon as the event is over.
    const label = Object.assign(document.createElement("div"), { className: "drag-label one-line" });
    label.textContent = contents.name;
    document.body.append(label);
    transfer.setDragImage(label, -12, -8);
    setTimeout(() => label.remove());

    // The row that it came from may have left the page by the end, and then no `dragend` arrives here.
    const lifetime = new AbortController();
    for (const name of ["dragend", "drop", "pointerdown"]) {
      addEventListener(name, () => this.end(lifetime), { signal: lifetime.signal });
    }
  }

  /** What a drag carries, if it started in this tab. */
  carriedBy(transfer: DataTransfer): MenuContents | undefined {
    return transfer.types.includes(dataType) ? this.contents.get() : undefined;
  }

  private end(lifetime: AbortController): void {
    lifetime.abort();
    this.contents.set(undefined);
  }
}
