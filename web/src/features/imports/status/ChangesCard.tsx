import type { Import, ImportAccount } from "../../../generated/swift";
import { Card } from "../../../ui/Card";
import { hasUsers, isConfirmed } from "../importFacts";
import { t } from "../strings";
import { Counts, withoutZeros } from "./Counts";
import { useRecipients } from "./useRecipients";

const kinds = Object.keys(t.changes.kinds) as (keyof typeof t.changes.kinds)[];

/** What one account adds, or has added. */
export function ChangesCard({ shown, account }: { shown: Import; account: ImportAccount }): JSX.Element {
  const recipient = useRecipients().users?.find(({ id }) => id === account.user);
  const counts = withoutZeros(kinds.map((kind) => [t.changes.kinds[kind], account.changes[kind]]));
  const heading = isConfirmed(shown) ? t.changes.added : t.changes.toAdd;
  const mayAddLater = account.doubtfulCount + account.waitingCount > 0 || shown.state === "importing";
  return (
    <Card title={heading(hasUsers(shown) ? recipient?.name : undefined)}>
      {shown.accounts.length > 1 && account.name && <p className="quiet">{t.changes.from(account.name)}</p>}
      {counts.length > 0 ? (
        <Counts counts={counts} />
      ) : (
        <p>{mayAddLater ? t.changes.noneYet : t.changes.none}</p>
      )}
    </Card>
  );
}
