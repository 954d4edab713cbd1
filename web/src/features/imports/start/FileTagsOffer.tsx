import type { FileTagMarks } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/Card";
import { CardListItem } from "../../../ui/CardList";
import { facts } from "../../../ui/facts";
import { RequestProblem } from "../../../ui/Problem";
import { useAction } from "../../../ui/useAction";
import { useSession } from "../../session/useSession";
import { t } from "../strings";
import { SourceList } from "./SourceList";
import { useOpenImport } from "./useOpenImport";

/** Offers the owner the ratings and play counts that other players have written into the music files. */
export function FileTagsOffer({ marks }: { marks: FileTagMarks }): JSX.Element | null {
  const { importsAPI } = useSession();
  const openImport = useOpenImport();
  const action = useAction();
  const found = facts(
    marks.ratings > 0 && t.fileTags.ratings(marks.ratings),
    marks.playCounts > 0 && t.fileTags.playCounts(marks.playCounts),
  );

  function start(): void {
    action.run(() => importsAPI.startWithFileTags().then(openImport));
  }

  if (!found) return null;
  return (
    <Card>
      <SourceList>
        <CardListItem name={t.fileTags.title} detail={found}>
          <Button tone="bare" disabled={action.isBusy} onClick={start}>
            {t.preview}
          </Button>
        </CardListItem>
      </SourceList>
      <RequestProblem error={action.error} />
    </Card>
  );
}
