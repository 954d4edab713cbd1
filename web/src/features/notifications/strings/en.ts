import type { PushTopic } from "../../../generated/swift";
import type { PushObstacle } from "../adapters/pushSubscriber";

export const english = {
  push: {
    topics: {
      ready: "Episode ready",
      review: "Episode needs review",
      failed: "Episode failed",
    } satisfies Record<PushTopic, string>,
    obstacles: {
      insecure: "Notifications require HTTPS. Open Earshot at an HTTPS address.",
      notInstalled:
        "To get notifications on iPhone or iPad, install the app: tap Share, then Add to Home Screen.",
      unsupported: "This browser doesn’t support push notifications.",
      denied: "Notifications are blocked. Allow them in your browser’s site settings, then reload.",
      noService: "Couldn’t reach the browser’s push service. Check your connection and privacy settings.",
    } satisfies Record<PushObstacle, string>,
  },
};
