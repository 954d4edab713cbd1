import "./EditsPage.css";
import type { Edit, EditKind } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { Disclosure } from "../../../ui/Disclosure";
import { facts } from "../../../ui/facts";
import { day, timeOfDay } from "../../../ui/formatTime";
import { Icon, type IconName } from "../../../ui/Icon";
import { Name } from "../../../ui/Name";
import { common } from "../../../ui/strings";
import { type Action, useAction } from "../../../ui/useAction";
import { useServices } from "../../../ui/useServices";
import { Cover } from "../../artwork/Cover";
import { useSession } from "../../session/useSession";
import { Differences } from "../Differences";
import { t } from "../strings";
import { GrowingListView } from "./GrowingListView";

/** More differences than this are folded away. */
const openLimit = 3;

const icons: Record<EditKind, IconName> = {
  tags: "tag",
  identification: "identify",
  albumCover: "picture",
  artistPicture: "picture",
  filing: "artist",
  albumMerger: "merge",
  albumSplit: "split",
  artistMerger: "merge",
  artistSplit: "split",
  hiding: "hide",
  showing: "show",
  dismissal: "chosen",
};

/** Every change that the owner has made, the newest first. */
export function EditsPage(): JSX.Element {
  const action = useAction();
  return (
    <GrowingListView name="history" list={useSession().tidyAPI.edits()} action={action}>
      {(edits) => (
        <ul className="long-list-cards" aria-label={t.pages.history}>
          {edits.map((edit) => (
            <EditCard key={edit.id} edit={edit} action={action} />
          ))}
        </ul>
      )}
    </GrowingListView>
  );
}

function EditCard({ edit, action }: { edit: Edit; action: Action }): JSX.Element {
  const { toasts } = useServices();
  const { tidyAPI } = useSession();
  const { id, kind, madeAt, isUndone, summary } = edit;
  const words = t.history;
  const sentence = words.describe(kind, summary);
  const verb = isUndone ? words.redo : words.undo;

  async function reverse(): Promise<void> {
    await tidyAPI.setUndone(id, !isUndone);
    toasts.show(isUndone ? words.redone : words.undone);
  }

  const differences = <Differences summary={summary} />;
  return (
    <li className="edit" data-undone={isUndone}>
      <header>
        {summary.artwork ? (
          <Cover
            artwork={summary.artwork}
            name={summary.subject}
            size="small"
            isRound={kind === "artistPicture"}
          />
        ) : (
          <span className="edit-mark">
            <Icon name={icons[kind]} />
          </span>
        )}
        <p>
          <Name text={sentence} />{" "}
          <span className="quiet">
            {facts(isUndone && words.undone, `${day(madeAt)} ${timeOfDay(madeAt)}`)}
          </span>
        </p>
        <Button
          aria-label={common.actOn(verb, sentence)}
          onClick={() => action.isBusy || action.run(reverse)}
        >
          {verb}
        </Button>
      </header>
      {summary.differenceCount > openLimit ? (
        <Disclosure title={words.changes(summary.differenceCount)}>{differences}</Disclosure>
      ) : (
        summary.differenceCount > 0 && differences
      )}
    </li>
  );
}
