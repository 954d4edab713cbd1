/** A value that components can watch. */
export class Observable<Value> {
  private readonly watchers = new Set<() => void>();

  constructor(private value: Value) {}

  get isWatched(): boolean {
    return this.watchers.size > 0;
  }

  readonly get = (): Value => this.value;

  readonly subscribe = (watcher: () => void): (() => void) => {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  };

  set(value: Value): void {
    if (Object.is(value, this.value)) return;
    this.value = value;
    for (const watcher of [...this.watchers]) watcher();
  }
}
