import type { PushStatus, PushTopic } from "../../../generated/swift";
import { isSecure } from "../../../platform/browser/device";
import { spokenLanguage } from "../../../platform/browser/language";
import { fromBase64URL, toBase64URL } from "../../../platform/bytes";
import type { Navigation } from "../../../platform/navigation/navigation";
import { parseRoute } from "../../../platform/navigation/routes";
import { Observable } from "../../../platform/observable";
import { Query } from "../../../platform/server/query";
import type { Server } from "../../../platform/server/server";

/** Why this browser gets no notifications. Only after `noService` is it worth trying again. */
export type PushObstacle = "insecure" | "notInstalled" | "unsupported" | "denied" | "noService";

/** This browser's subscription to Web Push. */
export class PushSubscriber {
  readonly status = new Query(() => this.server.call("pushStatus", {}));
  readonly obstacle = new Observable(lastingObstacle());

  constructor(private readonly server: Server) {}

  /** Call it from a tap, since it may ask for permission. With no topic, the subscription ends. */
  async choose(topics: PushTopic[]): Promise<void> {
    const isAllowed = topics.length === 0 || (await Notification.requestPermission()) === "granted";
    this.obstacle.set(lastingObstacle());
    if (isAllowed) await this.subscribe({ ...(await this.status.value()), topics });
  }

  /** A browser may replace its subscription at any time, and the listener may change its language. */
  async renew(): Promise<void> {
    if (this.obstacle.get() || Notification.permission !== "granted") return;
    const status = await this.status.value();
    if (status.topics.length > 0) await this.subscribe(status);
  }

  private async subscribe({ serverKey, topics }: PushStatus): Promise<void> {
    let subscription: PushSubscriptionJSON = {};
    try {
      if (topics.length > 0) subscription = (await subscriptionFor(serverKey)).toJSON();
    } catch (error) {
      console.warn(error);
      return this.obstacle.set("noService");
    }
    const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = subscription;
    const body = { endpoint, p256dh, auth, topics, language: spokenLanguage };
    this.status.put(await this.server.call("subscribeToPush", {}, body));
  }
}

/** Goes where the service worker says that a tapped notification leads. */
export function followNotifications(navigation: Navigation): void {
  navigator.serviceWorker.onmessage = ({ data }: MessageEvent<{ route: string }>) =>
    navigation.go(parseRoute(data.route));
}

/** Removes those that are shown, and ends the browser's subscription. */
export async function endNotifications(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const notification of (await registration?.getNotifications?.()) ?? []) notification.close();
  await (await registration?.pushManager?.getSubscription())?.unsubscribe();
}

function lastingObstacle(): PushObstacle | undefined {
  if (!isSecure) return "insecure";
  if ("PushManager" in window && "Notification" in window && "serviceWorker" in navigator) {
    return Notification.permission === "denied" ? "denied" : undefined;
  }
  // Only Safari has this, and on iOS it keeps Web Push for apps on the Home Screen.
  const { standalone } = navigator as { standalone?: boolean };
  return standalone === false ? "notInstalled" : "unsupported";
}

async function subscriptionFor(serverKey: string): Promise<PushSubscription> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) throw new Error("There is no service worker.");
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that was made for another server's key stands in the way of a new one.
  const earlier = await pushManager.getSubscription();
  const earlierKey = toBase64URL(earlier?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (earlierKey !== serverKey) await earlier?.unsubscribe();

  const applicationServerKey = fromBase64URL(serverKey);
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}
