import "./ItemLabel.css";
import { Cover } from "../../components/Cover";
import { Name } from "../../components/Name";
import type { ArtworkSize, Item } from "../../generated/swift";
import { t } from "../../strings";

/** An item's cover, title and artist in one row. */
export function ItemLabel({ item }: { item: Item }): JSX.Element {
  return (
    <span className="item-label">
      <ItemCover item={item} size="small" />
      <span>
        <Name className="one-line item-label-title" text={item.title} />
        <Name className="one-line quiet" text={item.artist ?? t.artistKinds.unknown} />
      </span>
    </span>
  );
}

/** Without artwork, an item shares its album's made-up cover. */
export function ItemCover({ item, size }: { item: Item; size: ArtworkSize }): JSX.Element {
  return <Cover artwork={item.artwork} name={item.album ?? item.title} size={size} />;
}
