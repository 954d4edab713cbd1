import type { Item, LibraryQuery, QuerySubject } from "../../generated/swift";
import { pageLengthLimit } from "../../generated/swift";
import type { RequestError } from "../../platform/server/requestError";
import { useAction } from "../../ui/useAction";
import { useSession } from "../session/useSession";
import { ascending, newSeed } from "./queries";

/** How many tracks before a tapped one come into the queue with it. */
const tracksBefore = 20;

export interface ListPlayer {
  play: () => void;
  shuffle: () => void;
  playFrom: (item: Item, index: number) => void;
  error: RequestError | undefined;
}

/** Plays a list that is on the server, as much of it as one request brings. `stored` picks what stands in offline. */
export function useListPlayer(
  subject: QuerySubject,
  query: LibraryQuery,
  stored?: (item: Item) => boolean,
): ListPlayer {
  const session = useSession();
  const action = useAction();
  const itemsOf = (asked: LibraryQuery, offset = 0): Promise<Item[]> =>
    session.listsAPI.items(subject, asked, offset, pageLengthLimit);
  const isOffline = (): boolean => session.server.isOffline.get();

  function start(type: "playInOrder" | "shuffleList", asked: LibraryQuery): void {
    action.run(async () => {
      const items =
        stored && isOffline() ? (await session.storedTracks()).map(({ item }) => item).filter(stored) : [];
      if (items.length > 0) session.player.send({ type, items });
      else await session.playFetchedList(itemsOf(asked), type === "shuffleList");
    });
  }

  return {
    play: () => start("playInOrder", query),
    shuffle: () => start("shuffleList", { ...query, order: [ascending("random")], seed: newSeed() }),
    playFrom: (item, index) =>
      action.run(() =>
        isOffline()
          ? session.playInAlbum(item)
          : session.playFetched(itemsOf(query, Math.max(index - tracksBefore, 0)), item),
      ),
    error: action.error,
  };
}
