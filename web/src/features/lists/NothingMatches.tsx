import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { t } from "./strings";
import { useListChoice, withoutFilters } from "./useListChoice";

/** Stands in for the rows of the list of that name, when its filters leave none. */
export function NothingMatches({ name }: { name: string }): JSX.Element {
  const [choice, setChoice] = useListChoice(name);
  return (
    <EmptyState icon="filter" title={t.nothingMatches} text={t.nothingMatchesHint}>
      <Button onClick={() => setChoice(withoutFilters(choice))}>{t.clearFilters}</Button>
    </EmptyState>
  );
}
