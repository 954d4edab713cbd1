import type { Item } from "../../generated/swift";
import { isLive } from "../../platform/itemCapabilities";
import { facts } from "../../ui/facts";
import { useObservable } from "../../ui/useObservable";
import { creditOf } from "../items/creditOf";
import { t as itemsStrings } from "../items/strings";
import { t as libraryStrings } from "../library/strings";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

/** What stands below an item's title: its artist or, for the station in the player, its song. */
export function useByline(item: Item): string {
  const song = useObservable(useSession().stations.onAir);
  const isCurrent = useView("player").item?.id === item.id;
  if (isLive(item)) return (isCurrent && song) || item.artist || t.live;
  return facts(
    item.capabilities.includes("clip") && itemsStrings.clip,
    creditOf(item) ?? libraryStrings.artistKinds.unknown,
  );
}
