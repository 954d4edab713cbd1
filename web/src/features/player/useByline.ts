import type { Item } from "../../generated/swift";
import { isLive } from "../../platform/itemCapabilities";
import { t } from "../../strings";
import { facts } from "../../ui/facts";
import { useObservable } from "../../ui/useObservable";
import { useSession, useView } from "../session/useSession";

/** What stands below an item's title: its artist or, for the station in the player, its song. */
export function useByline(item: Item): string {
  const song = useObservable(useSession().stations.onAir);
  const isCurrent = useView("player").item?.id === item.id;
  if (isLive(item)) return (isCurrent && song) || item.artist || t.discover.live;
  return facts(item.capabilities.includes("clip") && t.discover.clip, item.artist ?? t.artistKinds.unknown);
}
