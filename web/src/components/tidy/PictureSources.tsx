import { useCallback } from "react";
import type { KnownPicture, PictureSubject } from "../../generated/swift";
import { useAction, useSession } from "../../hooks";
import { t } from "../../strings";
import { Button } from "../Button";
import { Cover } from "../Cover";
import { Candidates, PictureGrid, PictureGridSkeleton, PictureTile } from "./PictureGrid";
import { Answered, Failure, Hint } from "./Sheet";
import { useAnswer } from "./useAnswer";
import { useClose, useEdit } from "./useEdit";

interface Props<Choice> {
  subject: PictureSubject;
  onChoose: (choice: Choice) => void;
}

/** What the server has: in the files, beside them, and from earlier choices. */
export function KnownPictures({ subject, onChoose }: Props<KnownPicture>): JSX.Element {
  const { tidy } = useSession();
  const edit = useEdit();
  const close = useClose();
  const action = useAction();
  const answer = useAnswer(
    useCallback(
      (signal: AbortSignal) => tidy.ask("knownPictures", subject, undefined, signal),
      [tidy, subject],
    ),
  );
  const words = t.tidy.cover;
  const reset = (): void => action.run(() => edit("choosePicture", {}, { subject }).then(close));
  return (
    <Answered answer={answer} skeleton={<PictureGridSkeleton />}>
      {(pictures) =>
        pictures.length === 0 ? (
          <Hint>{words.noneKnown}</Hint>
        ) : (
          <>
            <PictureGrid>
              {pictures.map((one) => (
                <PictureTile
                  key={one.artwork}
                  picture={<Cover artwork={one.artwork} name="" size="medium" icon="warning" />}
                  lines={[
                    one.isCurrent ? words.current : words.origins[one.origin],
                    one.fileName ?? (one.size && words.size(one.size)),
                  ]}
                  isCurrent={one.isCurrent}
                  onChoose={() => onChoose(one)}
                />
              ))}
            </PictureGrid>
            <Button disabled={action.isBusy} onClick={reset}>
              {words.reset}
            </Button>
            <Failure error={action.error} />
          </>
        )
      }
    </Answered>
  );
}

export function ArchivePictures({ subject, onChoose }: Props<string>): JSX.Element {
  const { tidy } = useSession();
  const answer = useAnswer(
    useCallback(
      (signal: AbortSignal) => tidy.ask("archivePictures", subject, undefined, signal),
      [tidy, subject],
    ),
  );
  return (
    <>
      <p className="quiet">{t.tidy.cover.fromArchive}</p>
      <Answered answer={answer} service="archive" skeleton={<PictureGridSkeleton />}>
        {(candidates) =>
          candidates.length === 0 ? (
            <Hint>{t.tidy.cover.noneInArchive}</Hint>
          ) : (
            <Candidates candidates={candidates} onChoose={onChoose} />
          )
        }
      </Answered>
    </>
  );
}
