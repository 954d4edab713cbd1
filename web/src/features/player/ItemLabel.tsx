import "./ItemLabel.css";
import type { Item } from "../../generated/swift";
import { facts } from "../../ui/facts";
import { Name } from "../../ui/Name";
import { ItemCover } from "../artwork/Cover";
import { useByline } from "./useByline";

/** An item's cover, title and artist in one row. */
export function ItemLabel({ item }: { item: Item }): JSX.Element {
  return (
    <span className="item-label">
      <ItemCover item={item} size="small" />
      <span>
        <Name
          className="one-line item-label-title"
          text={facts(item.classical?.movement, item.classical?.work) || item.title}
        />
        <Name className="one-line quiet" text={useByline(item)} />
      </span>
    </span>
  );
}
