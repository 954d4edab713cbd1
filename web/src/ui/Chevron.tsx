import "./Chevron.css";
import { Icon } from "./Icon";

/** The mark of a row that leads to another screen. */
export function Chevron(): JSX.Element {
  return (
    <span className="row-chevron">
      <Icon name="forward" />
    </span>
  );
}
