import { createContext, useContext, useRef, useState, useSyncExternalStore } from "react";
import type { Account } from "../features/account/adapters/account";
import type { ServerLogin } from "../features/account/adapters/serverLogin";
import type { Session } from "../features/session/adapters/session";
import type { LobbyView } from "../generated/swift";
import type { Views } from "../platform/core/coreDriver";
import type { Navigation } from "../platform/navigation/navigation";
import type { Route } from "../platform/navigation/routes";
import type { Observable } from "../platform/observable";
import type { Query, QueryState } from "../platform/server/query";
import { RequestError } from "../platform/server/server";
import type { Toasts } from "../platform/toasts";

/** What any component may use, signed in or not. */
export interface Services {
  navigation: Navigation;
  toasts: Toasts;
}

export const AccountContext = createContext<Account | undefined>(undefined);
export const ServicesContext = createContext<Services | undefined>(undefined);
export const SessionContext = createContext<Session | undefined>(undefined);

export function useServices(): Services {
  return required(useContext(ServicesContext));
}

export function useAccount(): Account {
  return required(useContext(AccountContext));
}

export function useSession(): Session {
  return required(useContext(SessionContext));
}

export function useObservable<Value>(observable: Pick<Observable<Value>, "get" | "subscribe">): Value {
  return useSyncExternalStore(observable.subscribe, observable.get);
}

/** One of the core's views. The component is drawn again only when that one changes. */
export function useView<Name extends keyof Views>(name: Name): Views[Name] {
  const { views } = useSession().core;
  return useSyncExternalStore(views.subscribe, () => views.get()[name]);
}

export function useServerDirectory(): LobbyView {
  return useObservable(useAccount().directory.view);
}

export function useServerLogin(): ServerLogin {
  return required(useObservable(useAccount().login));
}

export function useRoute(): Route {
  return useObservable(useServices().navigation.route);
}

/** What is known now. It is fetched, and kept fresh, for as long as the component is shown. */
export function useQuery<Data>(query: Query<Data>): QueryState<Data> & { retry: () => void } {
  return { ...useObservable(query), retry: query.refresh };
}

const unasked = {};
const noQuery = { subscribe: () => () => {}, get: () => unasked };

/** The same, for what only some things have. */
export function useQueryIfAny<Data>(query: Query<Data> | undefined): QueryState<Data> {
  return useObservable<QueryState<Data>>(query ?? noQuery);
}

export interface Action {
  isBusy: boolean;
  /** Stays until the next attempt. */
  error: RequestError | undefined;
  run: (work: () => Promise<unknown>) => void;
  /** Runs the last work again. */
  retry: () => void;
}

/** Follows a request that the listener started. */
export function useAction(): Action {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<RequestError>();
  const lastWork = useRef<() => Promise<unknown>>();
  const run = (work: () => Promise<unknown>): void => {
    lastWork.current = work;
    setBusy(true);
    setError(undefined);
    work()
      .catch((cause: unknown) => setError(RequestError.from(cause)))
      .finally(() => setBusy(false));
  };
  return { isBusy, error, run, retry: () => lastWork.current && run(lastWork.current) };
}

export function required<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("A component was drawn outside its provider.");
  return value;
}
