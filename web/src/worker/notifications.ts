import type { PushTopic } from "../generated/swift";
import type { AppLanguage } from "../platform/languages";
import { traditionalPushTexts } from "./pushTexts.zh";

declare const self: ServiceWorkerGlobalScope;

/** What the server pushes. */
interface PushMessage {
  title: string;
  body: string;
  topic: PushTopic;
  /** The episode. Later news of it takes the place of earlier news. */
  tag: string;
  route: string;
  unheard: number;
}

export async function showNotification(message: PushMessage, language: AppLanguage): Promise<void> {
  const { title, tag, route, unheard } = message;
  const body = language === "zh-Hant" ? traditionalPushTexts[message.topic] : message.body;
  const options = { body, tag, renotify: true, icon: "icon-192.png", data: route };
  await self.registration.showNotification(title, options);
  if ("setAppBadge" in self.navigator) await self.navigator.setAppBadge(unheard);
}

/** An open page is told where to go, because loading it again would stop its sound. */
export async function openNotification(notification: Notification): Promise<void> {
  const route: string = notification.data;
  notification.close();
  const [page] = await self.clients.matchAll({ type: "window" });
  page?.postMessage({ route });
  await (page ? page.focus() : self.clients.openWindow(self.registration.scope + route));
}
