import type { Item } from "../../generated/swift";
import { isLive } from "../../platform/itemCapabilities";
import { useQueryIfAny } from "../../ui/useQuery";
import { useSession, useView } from "../session/useSession";

interface Favourite {
  isFavourite: boolean;
  /** A song's goes through the outbox. A station's needs the server, and can fail. */
  toggle: () => Promise<void> | undefined;
}

/** A song is a favourite in the playlist of that name, and a station among the listener's stations. */
export function useFavourite(item: Item | undefined): Favourite {
  const { core, stations } = useSession();
  const songs = useView("favourites");
  const favouriteStations = useQueryIfAny(isLive(item) ? stations.favourites() : undefined).data;
  const isFavourite =
    item !== undefined && (favouriteStations?.map(({ id }) => id) ?? songs).includes(item.id);

  function toggle(): Promise<void> | undefined {
    if (item && isLive(item)) return stations.setFavourite(item, !isFavourite);
    if (item) core.send({ type: "playlists", event: { type: "toggleFavourite", item } });
    return undefined;
  }
  return { isFavourite, toggle };
}
