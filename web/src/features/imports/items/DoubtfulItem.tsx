import "./DoubtfulItem.css";
import type { MouseEvent } from "react";
import type { Import, ImportDecision, UnmatchedItem } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { Cover } from "../../artwork/Cover";
import { t } from "../strings";
import { ItemText, SourceItemText } from "./ItemText";

interface Props {
  item: UnmatchedItem;
  shown: Import;
  onDecide: (decision: ImportDecision) => void;
}

/** A decided row leaves at once, so the second half of a double click would decide the next one unseen. */
export function onSingleClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}

/** One item of an import, above what it may be in the library. */
export function DoubtfulItem({ item, shown, onDecide }: Props): JSX.Element {
  const { account, place, subject, suggestions } = item;
  return (
    <li className="doubtful-item">
      <header>
        <SourceItemText item={item} shown={shown} />
        <Button tone="bare" onClick={onSingleClick(() => onDecide({ account, place }))}>
          {t.review.none}
        </Button>
      </header>
      {suggestions.map(({ id, names, artwork }) => (
        <button
          key={id}
          type="button"
          className="import-suggestion"
          onClick={onSingleClick(() => onDecide({ account, place, choice: id }))}
        >
          <Cover
            artwork={artwork}
            name={names.album ?? names.title}
            size="small"
            isRound={subject === "artist"}
          />
          <ItemText names={names} />
          <span className="import-suggestion-verb">{t.review.accept}</span>
        </button>
      ))}
    </li>
  );
}
