import "./ItemText.css";
import type { Import, ItemNames, UnmatchedItem } from "../../../generated/swift";
import { facts } from "../../../ui/facts";
import { clockTime } from "../../../ui/formatTime";
import { Name } from "../../../ui/Name";
import { assignedAccounts } from "../importFacts";
import { t } from "../strings";

/** Names are never cut short, since the end of one may be all that tells two versions apart. */
export function ItemText({ names, note }: { names: ItemNames; note?: string }): JSX.Element {
  const { title, artist, album, duration } = names;
  const detail = facts(artist, album, duration && clockTime(duration));
  return (
    <span className="import-item-text">
      <Name className="import-item-title" text={title || t.untitled} />{" "}
      {detail && <Name className="quiet" text={detail} />} {note && <Name className="quiet" text={note} />}
    </span>
  );
}

/** An item as the other program has it, with how much it was played, and by whom if there are several users. */
export function SourceItemText({ item, shown }: { item: UnmatchedItem; shown: Import }): JSX.Element {
  const accounts = assignedAccounts(shown);
  const note = facts(
    item.subject !== "track" && t.subjects[item.subject],
    item.playCount > 0 && t.playCount(item.playCount),
    accounts.length > 1 && accounts.find(({ number }) => number === item.account)?.name,
  );
  return <ItemText names={item.names} note={note} />;
}
