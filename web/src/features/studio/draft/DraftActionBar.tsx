import type { Draft } from "../../../generated/swift";
import { scrollToTop } from "../../../platform/browser/viewport";
import { ActionBar, ActionRow } from "../../../ui/ActionBar";
import { Button } from "../../../ui/Button";
import { roughLength } from "../../../ui/formatTime";
import { Problem, RequestProblem } from "../../../ui/Problem";
import { ProgressBar } from "../../../ui/ProgressBar";
import { common } from "../../../ui/strings";
import type { Action } from "../../../ui/useAction";
import { useObservable } from "../../../ui/useObservable";
import { useServices } from "../../../ui/useServices";
import { useSession } from "../../session/useSession";
import type { DraftEditor } from "../adapters/draftEditor";
import { isBusy, isInReview } from "../draftState";
import { StudioProblem } from "../StudioProblem";
import { DiscardButton } from "./DiscardButton";
import { statusText } from "./statusText";
import { t } from "./strings";

interface Props {
  draft: Draft;
  editor: DraftEditor;
  action: Action;
}

/** The bar at the foot: the work's progress, the approval that it waits for, or the way to the episode. */
export function DraftActionBar(props: Props): JSX.Element | null {
  const { draft, editor, action } = props;
  const { isEdited, error, conflicting } = useObservable(editor.state);
  const { status } = draft;
  const isReady = status.state === "ready";
  const awaitsApproval = isInReview(status) || (isReady && isEdited);
  const hasStep = isBusy(status) || awaitsApproval || isReady;
  if (!hasStep && !error && !conflicting && !action.error) return null;
  return (
    <ActionBar>
      {conflicting ? <Conflict editor={editor} /> : <Problems {...props} />}
      {isBusy(status) && <Progress {...props} />}
      {awaitsApproval && !conflicting && <Approval {...props} />}
      {isReady && !isEdited && <Ready {...props} />}
    </ActionBar>
  );
}

function Problems({ editor, action }: Props): JSX.Element {
  const { error } = useObservable(editor.state);
  if (action.error) return <StudioProblem action={action} />;
  if (error?.code === "offline") return <p className="quiet">{t.keptOnDevice}</p>;
  return <RequestProblem error={error} onRetry={editor.saveQuietly} />;
}

function Progress({ draft: { status }, action }: Props): JSX.Element {
  const { studioAPI } = useSession();
  const progress = (
    <div className="draft-progress figures">
      {statusText(status)}
      <ProgressBar label={t.stages[status.stage]} progress={status.progress} />
    </div>
  );
  return (
    <>
      <ActionRow status={progress}>
        <Button disabled={action.isBusy} onClick={() => action.run(() => studioAPI.cancel(status.id))}>
          {common.cancel}
        </Button>
      </ActionRow>
      <p className="quiet">{t.workingHint}</p>
    </>
  );
}

function Approval({ draft, editor, action }: Props): JSX.Element {
  const { state, isPublished } = draft.status;
  const status = (
    <>
      <strong className="one-line">{t.about(roughLength(draft.length))}</strong>{" "}
      <span className="quiet">{state === "reviewingOutline" ? t.thenScript : t.thenAudio}</span>
    </>
  );
  const approve = (): void => action.run(() => editor.approve().then(scrollToTop));
  return (
    <ActionRow status={!isPublished && status}>
      {isPublished && <DiscardButton editor={editor} tone="bare" />}
      <Button tone="primary" disabled={action.isBusy} onClick={approve}>
        {state === "reviewingOutline" ? t.approveOutline : t.approveScript}
      </Button>
    </ActionRow>
  );
}

function Ready({ draft }: Props): JSX.Element {
  const { navigation } = useServices();
  const open = (): void => navigation.go({ screen: { name: "episode", item: draft.status.id } });
  const status = (
    <>
      <strong className="one-line">{roughLength(draft.length)}</strong>{" "}
      <span className="quiet">{t.ready}</span>
    </>
  );
  return (
    <ActionRow status={status}>
      <Button tone="primary" onClick={open}>
        {t.openEpisode}
      </Button>
    </ActionRow>
  );
}

function Conflict({ editor }: { editor: DraftEditor }): JSX.Element {
  return (
    <>
      <Problem text={t.conflict} />
      <div className="setting-buttons">
        <Button onClick={() => editor.keepOwn()}>{t.keepMine}</Button>
        <Button onClick={() => editor.takeConflicting()}>{t.takeTheirs}</Button>
      </div>
    </>
  );
}
