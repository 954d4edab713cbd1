import type { QuerySubject } from "../../generated/swift";
import { Chip, ChipRow } from "../../ui/Chips";
import { t } from "./strings";

interface Props<Subject> {
  subjects: Subject[];
  chosen: Subject;
  onChoose: (subject: Subject) => void;
}

/** Switches between the albums, songs, artists or works of one thing. */
export function SubjectChips<Subject extends QuerySubject | "work">(props: Props<Subject>): JSX.Element {
  const names = { album: t.albums, track: t.libraryViews.songs, artist: t.artists, work: t.works };
  return (
    <ChipRow label={t.show}>
      {props.subjects.map((subject) => (
        <Chip key={subject} aria-pressed={subject === props.chosen} onClick={() => props.onChoose(subject)}>
          {names[subject]}
        </Chip>
      ))}
    </ChipRow>
  );
}
