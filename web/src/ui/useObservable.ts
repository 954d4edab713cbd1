import { useSyncExternalStore } from "react";
import type { Observable } from "../platform/observable";

export function useObservable<Value>(observable: Pick<Observable<Value>, "get" | "subscribe">): Value {
  return useSyncExternalStore(observable.subscribe, observable.get);
}
