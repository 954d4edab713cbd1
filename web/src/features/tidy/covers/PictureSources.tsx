import { useCallback } from "react";
import type { KnownPicture, PictureSubject } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { useClose } from "../../../ui/Overlay";
import { useAction } from "../../../ui/useAction";
import { useAsyncResult } from "../../../ui/useAsyncResult";
import { Cover } from "../../artwork/Cover";
import { useSession } from "../../session/useSession";
import { AsyncContent } from "../AsyncContent";
import { Hint } from "../Sheet";
import { t } from "../strings";
import { TidyProblem } from "../TidyProblem";
import { useEdit } from "../useEdit";
import { Candidates, PictureGrid, PictureGridSkeleton, PictureTile } from "./PictureGrid";

interface Props<Choice> {
  subject: PictureSubject;
  onChoose: (choice: Choice) => void;
}

/** What the server has: in the files, beside them, and from earlier choices. */
export function KnownPictures({ subject, onChoose }: Props<KnownPicture>): JSX.Element {
  const { tidyAPI } = useSession();
  const edit = useEdit();
  const close = useClose();
  const action = useAction();
  const answer = useAsyncResult(
    useCallback(
      (signal: AbortSignal) => tidyAPI.ask("knownPictures", subject, undefined, signal),
      [tidyAPI, subject],
    ),
  );
  const words = t.cover;
  const reset = (): void => action.run(() => edit("choosePicture", {}, { subject }).then(close));
  return (
    <AsyncContent answer={answer} skeleton={<PictureGridSkeleton />}>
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
            <TidyProblem error={action.error} />
          </>
        )
      }
    </AsyncContent>
  );
}

export function ArchivePictures({ subject, onChoose }: Props<string>): JSX.Element {
  const { tidyAPI } = useSession();
  const answer = useAsyncResult(
    useCallback(
      (signal: AbortSignal) => tidyAPI.ask("archivePictures", subject, undefined, signal),
      [tidyAPI, subject],
    ),
  );
  return (
    <>
      <p className="quiet">{t.cover.fromArchive}</p>
      <AsyncContent answer={answer} service="archive" skeleton={<PictureGridSkeleton />}>
        {(candidates) =>
          candidates.length === 0 ? (
            <Hint>{t.cover.noneInArchive}</Hint>
          ) : (
            <Candidates candidates={candidates} onChoose={onChoose} />
          )
        }
      </AsyncContent>
    </>
  );
}
