import type { Import } from "../../../generated/swift";
import { Card } from "../../../ui/Card";
import { isConfirmed, totalOf } from "../importFacts";
import { LinkRow, LinkRows } from "../LinkRows";
import { t } from "../strings";

/** How much of an import's music the library has, may have, and lacks. */
export function MatchesCard({ shown }: { shown: Import }): JSX.Element | null {
  const { id } = shown;
  const matched = totalOf(shown, (account) => account.matchedCount);
  const doubtful = totalOf(shown, (account) => account.doubtfulCount);
  const waiting = totalOf(shown, (account) => account.waitingCount);
  const canReview = isConfirmed(shown);
  if (matched + doubtful + waiting === 0) return null;
  return (
    <Card title={t.matches.title}>
      <LinkRows>
        <LinkRow name={t.matches.matched} value={t.number(matched)} />
        {doubtful > 0 && (
          <LinkRow
            name={t.matches.doubtful}
            detail={canReview ? t.matches.reviewNow : t.matches.reviewLater}
            value={t.number(doubtful)}
            screen={canReview ? { name: "import", id, list: "review" } : undefined}
          />
        )}
        {waiting > 0 && (
          <LinkRow
            name={t.waiting.title}
            detail={t.matches.waitingHint}
            value={t.number(waiting)}
            screen={{ name: "import", id, list: "waiting" }}
          />
        )}
      </LinkRows>
    </Card>
  );
}
