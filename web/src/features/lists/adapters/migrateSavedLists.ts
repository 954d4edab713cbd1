import { pageLength } from "../../../platform/server/pagedList";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import { allAlbums, artistsOf } from "../queries";
import { listKey } from "./listsAPI";

/** Release 0.1.0 saved every artist and album in one record each. Their starts become the first pages of the lists. */
export async function migrateSavedLists(store: KeyValueStore): Promise<void> {
  const newKeys = { artists: listKey("artist", artistsOf()), "albums/": listKey("album", allAlbums) };
  await Promise.all(
    Object.entries(newKeys).map(async ([old, key]) => {
      const rows = (await store.get<unknown[]>(`catalog/${old}`))?.slice(0, pageLength);
      if (!rows) return;
      await store.set(`catalog/${key}/0`, rows);
      await store.set(`catalog/${key}/outline`, { sections: [], total: rows.length });
      await store.delete(`catalog/${old}`);
    }),
  );
}
