export const english = {
  emptyQueue: "Your queue is empty",
  emptyQueueHint: "Play a song, album or playlist to start your queue.",
  saveQueue: "Save as playlist",
  removeFromQueue: "Remove from queue",
  upNext: "Up next",
  nothingNext: "Songs you queue will appear here.",
  endOfQueue: "End of queue.",
  repeatsFromStart: "The queue will repeat.",
  nothingAfterEpisode: "Nothing is queued after this episode.",
  queueMenu: "Queue options",
  clearHistory: "Clear history",
  clearUpcoming: "Clear upcoming",
};
