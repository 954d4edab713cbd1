import type { PushTopic } from "../generated/swift";

/** The server pushes only English and Simplified Chinese. The build turns these into Traditional Chinese. */
export const traditionalPushTexts: Record<PushTopic, string> = {
  ready: "单集制作完成，可以收听了。",
  review: "单集待审阅。",
  failed: "制作失败，点击查看原因。",
};
