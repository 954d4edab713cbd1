import "./Selection.css";
import { Icon } from "../../ui/Icon";

export function SelectionMark({ isSelected }: { isSelected: boolean }): JSX.Element {
  return (
    <span className="selection-mark" data-selected={isSelected}>
      <Icon name={isSelected ? "kept" : "unheard"} />
    </span>
  );
}
