import { Observable } from "./observable";

const lifetime = 2000;

/** Brief news of a success. */
export class Toasts {
  readonly current = new Observable<string | undefined>(undefined);
  private timer: number | undefined;

  show(text: string): void {
    clearTimeout(this.timer);
    this.current.set(text);
    this.timer = setTimeout(() => this.current.set(undefined), lifetime);
  }
}
