import "./ReviewScreen.css";
import type { Import, ImportDecision, UnmatchedItem } from "../../../generated/swift";
import type { ListStart } from "../../../platform/server/growingList";
import { ActionBar, ActionRow } from "../../../ui/ActionBar";
import { Button } from "../../../ui/Button";
import { EmptyState } from "../../../ui/EmptyState";
import { Loaded, Skeleton } from "../../../ui/Loaded";
import { LoadMore } from "../../../ui/LoadMore";
import { RequestProblem } from "../../../ui/Problem";
import { Page } from "../../navigation/Page";
import { useSession } from "../../session/useSession";
import { isConfirmed } from "../importFacts";
import { itemKey } from "../itemKey";
import { LoadedImport } from "../LoadedImport";
import { t } from "../strings";
import { DoubtfulItem, onSingleClick } from "./DoubtfulItem";
import { useReview } from "./useReview";

/** Asks about each of an import's doubtful matches. */
export function ReviewScreen({ id }: { id: string }): JSX.Element {
  const { query } = useSession().importsAPI.doubtfulItems(id);
  return (
    <Page title={t.review.title} parent={{ name: "import", id }}>
      <LoadedImport id={id}>
        {(shown) =>
          isConfirmed(shown) ? (
            <Loaded query={query} skeleton={<Skeleton className="rows" count={8} />}>
              {(loaded) => <DoubtfulItems shown={shown} loaded={loaded} />}
            </Loaded>
          ) : (
            <EmptyState icon="import" title={t.review.notYet} text={t.review.notYetHint} />
          )
        }
      </LoadedImport>
    </Page>
  );
}

function DoubtfulItems({ shown, loaded }: { shown: Import; loaded: ListStart<UnmatchedItem> }): JSX.Element {
  const { grow } = useSession().importsAPI.doubtfulItems(shown.id);
  const { decide, isSending, error } = useReview(shown.id);
  const items = loaded.items.filter((item) => !isSending(item));
  const remaining = loaded.total - (loaded.items.length - items.length);
  const singles = items.flatMap(acceptingOnlySuggestion);
  if (remaining === 0) return <EmptyState icon="chosen" title={t.review.empty} text={t.review.emptyHint} />;
  return (
    <div className="page-column">
      <p className="quiet">{t.review.hint}</p>
      <ul className="doubtful-items">
        {items.map((item) => (
          <DoubtfulItem key={itemKey(item)} item={item} shown={shown} onDecide={(one) => decide([one])} />
        ))}
      </ul>
      {loaded.items.length < loaded.total && <LoadMore key={loaded.items.length} onNear={grow} />}
      <ActionBar>
        <RequestProblem error={error} />
        <ActionRow status={t.review.remaining(remaining)}>
          {singles.length > 0 && (
            <Button tone="primary" onClick={onSingleClick(() => decide(singles))}>
              {t.review.acceptSingles(singles.length)}
            </Button>
          )}
        </ActionRow>
      </ActionBar>
    </div>
  );
}

function acceptingOnlySuggestion({ account, place, suggestions }: UnmatchedItem): ImportDecision[] {
  const [only, ...others] = suggestions;
  return only?.hasSameTitle && others.length === 0 ? [{ account, place, choice: only.id }] : [];
}
