/** Runs `work` now and each time that the listener comes back to the app, until the result is called. */
export function whenInFront(work: (stopped: AbortSignal) => Promise<void>): () => void {
  const stop = new AbortController();
  const runIfVisible = (): void => {
    if (!document.hidden) void work(stop.signal);
  };
  window.addEventListener("focus", runIfVisible, { signal: stop.signal });
  document.addEventListener("visibilitychange", runIfVisible, { signal: stop.signal });
  runIfVisible();
  return () => stop.abort();
}
