import type { CoreDriver } from "../../../platform/core/coreDriver";
import type { PlaylistsAPI } from "../../playlists/adapters/playlistsAPI";

/** Tells the core what is in each playlist that keeps itself downloaded, whenever that changes. */
export function followAutoDownloadedLists(
  core: CoreDriver,
  playlistsAPI: PlaylistsAPI,
  signal: AbortSignal,
): void {
  const following = new Map<string, () => void>();

  function follow(list: string): () => void {
    const query = playlistsAPI.entries(list);
    function report(): void {
      const { data, error } = query.get();
      const items = error?.code === "notFound" ? [] : data?.map(({ item }) => item);
      if (items && following.has(list)) core.send({ type: "cache", event: { type: "listed", list, items } });
    }
    queueMicrotask(report);
    return query.subscribe(report);
  }

  function update(): void {
    const lists = signal.aborted ? [] : core.views.get().cache.settings.standingLists.map(({ list }) => list);
    for (const list of lists) if (!following.has(list)) following.set(list, follow(list));
    for (const [list, stop] of following) {
      if (lists.includes(list)) continue;
      following.delete(list);
      stop();
    }
  }

  signal.addEventListener("abort", core.views.subscribe(update));
  signal.addEventListener("abort", update);
  update();
}
