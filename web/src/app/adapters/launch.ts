import { Account } from "../../features/account/adapters/account";
import { editAnnouncer } from "../../features/notices/editAnnouncer";
import { followNotifications } from "../../features/notifications/adapters/pushSubscriber";
import { receiveShare } from "../../features/studio/adapters/shareTarget";
import coreAddress from "../../generated/core.wasm";
import { preferredLanguage } from "../../platform/browser/languageChoice";
import { installWorker } from "../../platform/browser/serviceWorker";
import { Core } from "../../platform/core/core";
import { Navigation } from "../../platform/navigation/navigation";
import { Toasts } from "../../platform/toasts";
import type { Services } from "../../ui/useServices";

/** What outlives a sign-in. */
export interface AppParts {
  account: Account;
  services: Services;
}

/** Builds the app's object graph. */
export async function launch(): Promise<AppParts> {
  const coreModule = await WebAssembly.compileStreaming(fetch(new URL(coreAddress, import.meta.url)));
  const navigation = new Navigation();
  const toasts = new Toasts();
  receiveShare(navigation);
  const announcer = editAnnouncer(toasts);
  const account = new Account(await Core.start(coreModule), { coreModule, navigation, announcer });
  await account.launch();
  if ("serviceWorker" in navigator) {
    installWorker(preferredLanguage()).catch((error: unknown) => console.warn(error));
    if (!navigator.serviceWorker.controller)
      void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage("claim"));
    followNotifications(navigation);
  }
  return { account, services: { navigation, toasts } };
}
