import { Observable } from "../observable";
import type { KeyValueStore } from "./keyValueStore";

/** A value that components can watch, and that outlives a launch. */
export class PersistedValue<Value> extends Observable<Value> {
  constructor(
    private readonly store: KeyValueStore,
    private readonly key: string,
    initial: Value,
  ) {
    super(initial);
  }

  async restore(): Promise<void> {
    super.set((await this.store.get<Value>(this.key)) ?? this.get());
  }

  override set(value: Value): void {
    super.set(value);
    void this.store.set(this.key, value);
  }
}
