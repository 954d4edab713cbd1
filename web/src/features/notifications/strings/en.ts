import type { PushTopic } from "../../../generated/swift";
import type { PushObstacle } from "../adapters/pushSubscriber";

export const english = {
  push: {
    title: "Notifications",
    topics: {
      ready: "An episode is ready",
      review: "An episode awaits your review",
      failed: "An episode has failed",
    } satisfies Record<PushTopic, string>,
    obstacles: {
      insecure: "A browser allows notifications only at an HTTPS address, and this one is plain HTTP.",
      notInstalled:
        "On an iPhone or an iPad, only the installed app gets notifications. Tap Share, then Add to Home Screen.",
      unsupported: "This browser has no push notifications.",
      denied: "Notifications are blocked. Allow them in the browser’s settings for this site, then reload.",
      noService:
        "This browser could not reach its push service. Check the connection and its privacy settings.",
    } satisfies Record<PushObstacle, string>,
  },
};
