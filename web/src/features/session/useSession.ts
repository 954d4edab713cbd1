import { createContext, useContext, useSyncExternalStore } from "react";
import type { Views } from "../../platform/core/coreDriver";
import { required } from "../../ui/required";
import type { Session } from "./adapters/session";

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return required(useContext(SessionContext));
}

/** One of the core's views. The component is drawn again only when that one changes. */
export function useView<Name extends keyof Views>(name: Name): Views[Name] {
  const { views } = useSession().core;
  return useSyncExternalStore(views.subscribe, () => views.get()[name]);
}
