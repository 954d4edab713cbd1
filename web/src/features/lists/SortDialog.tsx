import type { QueryField, QuerySubject, SortTerm } from "../../generated/swift";
import { Choice, Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import type { IconName } from "../../ui/Icon";
import { useClose } from "../../ui/Overlay";
import type { ListChoice, SortField } from "./listChoice";
import { sortedBy, sortFields } from "./listChoice";
import { t } from "./strings";
import { useListChoice } from "./useListChoice";

export interface SortProps {
  /** Under which the choice is kept. */
  name: string;
  subject: QuerySubject;
  /** What the list is sorted by until the listener chooses. */
  usualOrder: SortTerm;
}

export function sortName(field: QueryField): string {
  return field in t.sorts ? t.sorts[field as SortField] : t.sorts.album;
}

export function SortDialog({ name, subject, usualOrder }: SortProps): JSX.Element {
  const close = useClose();
  const [choice, setChoice] = useListChoice(name);
  const current = choice.sort ?? usualOrder.field;
  const isDescending = choice.sort ? choice.isDescending : usualOrder.isDescending;
  const isOffered = sortFields.some((field) => field === usualOrder.field);

  function choose(next: ListChoice): void {
    setChoice(next);
    close();
  }
  function chooseField(field: SortField): void {
    const isReversal = field === current && field !== "random";
    choose(isReversal ? { ...choice, sort: field, isDescending: !isDescending } : sortedBy(field, choice));
  }
  const mark = (field: QueryField): JSX.Element | IconName =>
    field === current ? "check" : <span className="icon-gap" />;

  return (
    <Dialog title={t.sortBy} detail={t.sortHint} onClose={close}>
      <Choices>
        {!isOffered && (
          <Choice
            icon={mark(usualOrder.field)}
            label={sortName(usualOrder.field)}
            isCurrent={!choice.sort}
            onChoose={() => choose({ filters: choice.filters })}
          />
        )}
        {sortFields
          .filter((field) => field !== "artist" || subject !== "artist")
          .map((field) => (
            <Choice
              key={field}
              icon={mark(field)}
              label={t.sorts[field]}
              note={
                field === current && field !== "random"
                  ? isDescending
                    ? t.descending
                    : t.ascending
                  : undefined
              }
              isCurrent={field === current}
              onChoose={() => chooseField(field)}
            />
          ))}
      </Choices>
    </Dialog>
  );
}
