import type { EditName } from "../generated/swift";
import { Observable } from "./observable";

const lifetime = 2000;
/** There must be time to reach a button. */
const lifetimeWithButton = 5000;

export interface Toast {
  text: string;
  /** The edit whose undoing it reports, which it offers to redo. */
  undone?: EditName;
}

/** Brief news of a success. */
export class Toasts {
  readonly current = new Observable<Toast | undefined>(undefined);
  private timer: number | undefined;

  show(text: string, undone?: EditName): void {
    clearTimeout(this.timer);
    this.current.set({ text, undone });
    this.timer = setTimeout(() => this.current.set(undefined), undone ? lifetimeWithButton : lifetime);
  }
}
