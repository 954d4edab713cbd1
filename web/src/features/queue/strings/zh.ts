import type { english } from "./en";

export const chinese: typeof english = {
  emptyQueue: "播放队列为空",
  emptyQueueHint: "去播放歌曲、专辑或歌单吧。",
  saveQueue: "保存为歌单",
  removeFromQueue: "从播放队列移除",
  queuePanel: "队列侧栏",
  upNext: "接下来播放",
  nothingNext: "待播放的歌曲会显示在这里。",
  endOfQueue: "已经是最后一首。",
  repeatsFromStart: "播完后将从头循环。",
  nothingAfterEpisode: "暂无待播放内容。",
  queueMenu: "播放队列选项",
  clearHistory: "清除已播放",
  clearUpcoming: "清除待播放",
};
