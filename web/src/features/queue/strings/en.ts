export const english = {
  emptyQueue: "The queue is empty",
  emptyQueueHint: "Play something, and its album lines up here. What you played before stays above it.",
  saveQueue: "Save as playlist",
  removeFromQueue: "Remove from queue",
  upNext: "Up next",
  nothingNext: "When you play a track, the rest of its album waits here.",
  endOfQueue: "This is the last track.",
  repeatsFromStart: "Then it starts again.",
  nothingAfterEpisode: "Nothing follows this episode.",
  queueMenu: "Queue options",
  clearHistory: "Clear history",
  clearUpcoming: "Clear upcoming",
};
