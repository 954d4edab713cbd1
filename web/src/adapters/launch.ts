import coreAddress from "../generated/core.wasm";
import { Account } from "./account";
import { Navigation } from "./navigation";
import { Server } from "./server";
import { Toasts } from "./toasts";

/** What outlives a sign-in. */
export interface Services {
  account: Account;
  navigation: Navigation;
  toasts: Toasts;
}

/** Builds the app's object graph. */
export async function launch(): Promise<Services> {
  const core = await WebAssembly.compileStreaming(fetch(new URL(coreAddress, import.meta.url)));
  const account = new Account(new Server(new URL(".", location.href).href), core);
  await account.resume();
  if ("serviceWorker" in navigator) {
    navigator.serviceWorker.register("worker.js").catch((error: unknown) => console.warn(error));
  }
  const navigation = new Navigation();
  const stage = account.session.get()?.player.search.view.get().stage ?? "empty";
  if (!location.hash && stage !== "empty") navigation.replace({ screen: { name: "search" } });
  return { account, navigation, toasts: new Toasts() };
}
