import "./LeftOutCard.css";
import type { Import } from "../../../generated/swift";
import { Card } from "../../../ui/Card";
import { Name } from "../../../ui/Name";
import { totalOf } from "../importFacts";
import { t } from "../strings";
import { Counts, withoutZeros } from "./Counts";

/** What an import does not add, and why. */
export function LeftOutCard({ shown }: { shown: Import }): JSX.Element | null {
  const { summary } = shown;
  if (!summary) return null;
  const counts = withoutZeros([
    [t.leftOut.known, totalOf(shown, ({ changes }) => changes.known)],
    [t.leftOut.pastLimit, totalOf(shown, ({ changes }) => changes.pastLimit)],
    [t.leftOut.shortPlays, summary.shortPlays],
    [t.leftOut.undatedPlays, summary.undatedPlays],
    [t.leftOut.otherRecords, summary.otherRecords],
  ]);
  if (counts.length + summary.unreadFiles.length + summary.fixedPlaylists.length === 0) return null;
  return (
    <Card title={t.leftOut.title}>
      {counts.length > 0 && <Counts counts={counts} />}
      <Names label={t.leftOut.unreadFiles} names={summary.unreadFiles} />
      <Names label={t.leftOut.fixedPlaylists} names={summary.fixedPlaylists} />
    </Card>
  );
}

function Names({ label, names }: { label: string; names: string[] }): JSX.Element | null {
  if (names.length === 0) return null;
  return (
    <div className="import-names">
      <p>{label}</p>
      <Name className="quiet" text={names.join(t.listSeparator)} />
    </div>
  );
}
