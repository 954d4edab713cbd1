import type { Item } from "../../generated/swift";
import { Badge } from "../../ui/Badge";
import { t } from "./strings";

/** Says that an item's service offers only a part of it, or nothing. */
export function ItemBadge({ item: { capabilities } }: { item: Item }): JSX.Element | null {
  if (capabilities.includes("withheld")) return <Badge text={t.withheld} isQuiet />;
  return capabilities.includes("clip") ? <Badge text={t.clip} /> : null;
}
