import { createContext, useContext } from "react";
import type { DirectoryView } from "../../generated/swift";
import { required } from "../../ui/required";
import { useObservable } from "../../ui/useObservable";
import type { Account } from "./adapters/account";
import type { ServerLogin } from "./adapters/serverLogin";

export const AccountContext = createContext<Account | undefined>(undefined);

export function useAccount(): Account {
  return required(useContext(AccountContext));
}

export function useServerDirectory(): DirectoryView {
  return useObservable(useAccount().directory.view);
}

export function useServerLogin(): ServerLogin {
  return required(useObservable(useAccount().login));
}
