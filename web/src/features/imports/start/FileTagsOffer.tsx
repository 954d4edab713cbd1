import type { FileTagMarks } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/Card";
import { CardList, CardListItem } from "../../../ui/CardList";
import { facts } from "../../../ui/facts";
import { RequestProblem } from "../../../ui/Problem";
import { useAction } from "../../../ui/useAction";
import { useServices } from "../../../ui/useServices";
import { useSession } from "../../session/useSession";
import { t } from "../strings";

/** Offers the owner the ratings and play counts that other players have written into the music files. */
export function FileTagsOffer({ marks }: { marks: FileTagMarks }): JSX.Element | null {
  const { importsAPI } = useSession();
  const { navigation } = useServices();
  const action = useAction();
  const found = facts(
    marks.ratings > 0 && t.fileTags.ratings(marks.ratings),
    marks.playCounts > 0 && t.fileTags.playCounts(marks.playCounts),
  );

  async function start(): Promise<void> {
    const { id } = await importsAPI.startWithFileTags();
    navigation.go({ screen: { name: "import", id } });
  }

  if (!found) return null;
  return (
    <Card>
      <CardList>
        <CardListItem name={t.fileTags.title} detail={found}>
          <Button tone="bare" disabled={action.isBusy} onClick={() => action.run(start)}>
            {t.preview}
          </Button>
        </CardListItem>
      </CardList>
      <RequestProblem error={action.error} />
    </Card>
  );
}
