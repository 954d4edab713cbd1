import type { english } from "./en";

export const chinese: typeof english = {
  emptyQueue: "队列是空的",
  emptyQueueHint: "播放一首歌，整张专辑就会排在这里，之前听过的会留在上方。",
  saveQueue: "存为歌单",
  removeFromQueue: "从队列中移除",
  upNext: "接下来播放",
  nothingNext: "播放一首歌后，同一专辑的其余曲目会排在这里。",
  endOfQueue: "这是最后一首。",
  repeatsFromStart: "之后从头循环。",
  nothingAfterEpisode: "这一集之后没有待播内容。",
  queueMenu: "队列选项",
  clearHistory: "清除已播放",
  clearUpcoming: "清除待播放",
};
