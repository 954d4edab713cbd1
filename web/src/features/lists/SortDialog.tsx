import type { ListChoice, QueryField, QuerySubject, SortTerm } from "../../generated/swift";
import { Choice, Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import type { IconName } from "../../ui/Icon";
import { useClose } from "../../ui/Overlay";
import { useSession } from "../session/useSession";
import { t as tableStrings } from "../songTable/strings";
import { newSeed } from "./queries";
import { t } from "./strings";
import { useListChoice } from "./useListChoice";

export interface SortProps {
  /** Under which the choice is kept. */
  name: string;
  subject: QuerySubject;
  /** What the list is sorted by until the listener chooses. */
  usualOrder: SortTerm;
}

const sortFields = [
  "title",
  "artist",
  "album",
  "year",
  "dateAdded",
  "lastPlayed",
  "playCount",
  "rating",
  "duration",
  "random",
] as const;

const lacking: Record<QuerySubject, QueryField[]> = {
  track: [],
  album: ["album", "duration"],
  artist: ["artist", "album", "duration"],
};

export function sortName(field: QueryField): string {
  const names: Partial<Record<QueryField, string>> = { ...tableStrings.columns, ...t.sorts };
  return names[field] ?? t.sorts.album;
}

export function SortDialog({ name, subject, usualOrder }: SortProps): JSX.Element {
  const close = useClose();
  const [choice, setChoice] = useListChoice(name);
  const { queryEditing } = useSession();
  const { field: current, isDescending } = choice.sort ?? usualOrder;
  const direction = isDescending ? t.descending : t.ascending;
  const fields = sortFields.filter((field) => !lacking[subject].includes(field));
  const isOffered = fields.some((field) => field === usualOrder.field);

  function choose(next: ListChoice): void {
    setChoice(next);
    close();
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
            onChoose={() => choose({ ...choice, sort: undefined, seed: undefined })}
          />
        )}
        {fields.map((field) => (
          <Choice
            key={field}
            icon={mark(field)}
            label={sortName(field)}
            note={field === current && field !== "random" ? direction : undefined}
            isCurrent={field === current}
            onChoose={() => choose(queryEditing.sort(choice, field, usualOrder, newSeed()))}
          />
        ))}
      </Choices>
    </Dialog>
  );
}
