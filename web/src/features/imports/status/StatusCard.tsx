import type { Import } from "../../../generated/swift";
import { RequestError } from "../../../platform/server/requestError";
import { ActionBar, ActionRow } from "../../../ui/ActionBar";
import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/Card";
import { Confirmation } from "../../../ui/Confirmation";
import { facts } from "../../../ui/facts";
import { useOverlay } from "../../../ui/Overlay";
import { RequestProblem } from "../../../ui/Problem";
import { ProgressBar } from "../../../ui/ProgressBar";
import { useAction } from "../../../ui/useAction";
import { useSession } from "../../session/useSession";
import { assignedAccounts, isConfirmed, titleOf } from "../importFacts";
import { t } from "../strings";

/** How an import stands, and what can be done about it. Under a preview it is pinned, to stay in sight. */
export function StatusCard({ shown, isPinned }: { shown: Import; isPinned?: boolean }): JSX.Element {
  const { importsAPI } = useSession();
  const action = useAction();
  const { state, progress, failure } = shown;
  const isUnderWay = state !== "ready" && state !== "done" && state !== "failed";
  const Frame = isPinned ? ActionBar : Card;
  return (
    <Frame>
      <ActionRow status={<StatusText shown={shown} />}>
        {isConfirmed(shown) && <UndoButton shown={shown} />}
        {!isConfirmed(shown) && state !== "undoing" && (
          <Button disabled={action.isBusy} onClick={() => action.run(() => importsAPI.undo(shown))}>
            {t.discard}
          </Button>
        )}
        {state === "ready" && hasNews(shown) && (
          <Button
            tone="primary"
            disabled={action.isBusy}
            onClick={() => action.run(() => importsAPI.confirm(shown.id))}
          >
            {t.confirm}
          </Button>
        )}
      </ActionRow>
      {isUnderWay && <ProgressBar label={t.states[state]} progress={progress.total ? progress : undefined} />}
      {failure && <RequestProblem error={RequestError.fromServer(failure)} />}
      {failure && state !== "failed" && <p className="quiet">{t.willRetry}</p>}
      <RequestProblem error={action.error} />
    </Frame>
  );
}

function hasNews(shown: Import): boolean {
  return assignedAccounts(shown).some(({ isNew }) => isNew);
}

function StatusText({ shown }: { shown: Import }): JSX.Element {
  const { state, progress } = shown;
  if (state === "ready" && assignedAccounts(shown).length === 0) return <b>{t.users.nobody}</b>;
  if (state === "ready" && !hasNews(shown)) return <b>{t.nothingNew}</b>;
  // A server does not say beforehand how many songs it has.
  const songsRead = state === "reading" && progress.done > 0 && t.songsRead(progress.done);
  return <b className="figures">{facts(t.states[state], songsRead)}</b>;
}

function UndoButton({ shown }: { shown: Import }): JSX.Element {
  const { importsAPI } = useSession();
  const show = useOverlay();
  const verb = shown.state === "done" ? t.undo.button : t.undo.stop;
  const question = (
    <Confirmation
      title={t.undo.question}
      detail={titleOf(shown)}
      warning={t.undo.warning}
      verb={verb}
      run={() => importsAPI.undo(shown)}
    />
  );
  return <Button onClick={() => show(question)}>{verb}</Button>;
}
