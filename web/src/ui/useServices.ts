import { createContext, useContext } from "react";
import type { Navigation } from "../platform/navigation/navigation";
import type { Route } from "../platform/navigation/routes";
import type { Toasts } from "../platform/toasts";
import { required } from "./required";
import { useObservable } from "./useObservable";

/** What any component may use, signed in or not. */
export interface Services {
  navigation: Navigation;
  toasts: Toasts;
}
export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  return required(useContext(ServicesContext));
}

export function useRoute(): Route {
  return useObservable(useServices().navigation.route);
}
