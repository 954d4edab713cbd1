/** What a draft has to tell the listener, or to ask, above its outline or script. */

import type { Draft } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { Problem } from "../../../ui/Problem";
import { common } from "../../../ui/strings";
import { useAction } from "../../../ui/useAction";
import { useQuery } from "../../../ui/useQuery";
import { useServices } from "../../../ui/useServices";
import { useSession } from "../../session/useSession";
import type { DraftEditor } from "../adapters/draftEditor";
import { hasScript } from "../draftState";
import { StudioProblem } from "../StudioProblem";
import { t as studioSettingsStrings } from "../settings/strings";
import { troubleDetail, troubleText } from "../troubleText";
import { DiscardButton } from "./DiscardButton";
import { DraftPanel } from "./DraftPanel";
import { t } from "./strings";

/** Those that the failure itself names are not named twice. */
export function SkippedSources({ draft }: { draft: Draft }): JSX.Element | null {
  const { trouble } = draft.status;
  const skipped = draft.skippedSources.filter(({ message }) => message !== trouble?.message);
  if (skipped.length === 0) return null;
  return (
    <DraftPanel icon="warning" title={t.skippedCount(skipped.length)} isAlarming>
      <ul>
        {[...skipped.entries()].map(([place, cause]) => (
          <li key={place}>{troubleText(cause)}</li>
        ))}
      </ul>
    </DraftPanel>
  );
}

interface Props {
  draft: Draft;
  editor: DraftEditor;
}

export function VoiceQuestion({ draft, editor }: Props): JSX.Element {
  const { studioAPI, user } = useSession();
  const action = useAction();
  const { id, trouble } = draft.status;
  const detail = trouble && troubleDetail(trouble);
  return (
    <DraftPanel icon="volume" title={t.basicVoices}>
      <p>{t.basicVoicesHint}</p>
      {detail && <p className="quiet">{t.cause(detail)}</p>}
      <p>{user.isOwner ? t.betterVoices : t.betterVoicesFromOwner}</p>
      <ul className="bullets">
        {t.waysToVoices.map((way) => (
          <li key={way}>{way}</li>
        ))}
      </ul>
      <div className="setting-buttons">
        <Button tone="primary" disabled={action.isBusy} onClick={() => action.run(() => editor.approve())}>
          {t.acceptBasicVoices}
        </Button>
        <Button disabled={action.isBusy} onClick={() => action.run(() => studioAPI.resume(id))}>
          {common.tryAgain}
        </Button>
        <SettingsButton />
      </div>
      <StudioProblem action={action} />
    </DraftPanel>
  );
}

export function Stopped({ draft, editor, onDelete }: Props & { onDelete: () => void }): JSX.Element {
  const { composer, studioAPI } = useSession();
  const hasModel = useQuery(studioAPI.summary()).data?.model !== undefined;
  const action = useAction();
  const { id, state, stage, trouble, isPublished } = draft.status;
  const hasFailed = state === "failed";
  const hasModelFailed = hasFailed && hasModel && (stage === "outlining" || stage === "writing");
  const offer = (label: string, work: () => Promise<unknown>, tone?: "primary"): JSX.Element => (
    <Button tone={tone} disabled={action.isBusy} onClick={() => action.run(work)}>
      {label}
    </Button>
  );
  return (
    <DraftPanel icon={hasFailed ? "warning" : "pause"} title={t.stoppedAt[stage]} isAlarming={hasFailed}>
      {trouble && <Problem text={troubleText(trouble)} />}
      <p>{t.stoppedHint}</p>
      <div className="setting-buttons">
        {offer(t.goOn, () => editor.approve(), "primary")}
        {stage === "reading" &&
          composer.canTakeBack(id) &&
          offer(t.changeRequest, () => composer.takeBack(id))}
        {hasModelFailed && offer(t.useBuiltIn, () => studioAPI.resume(id, true))}
        {stage === "writing" && hasScript(draft) && offer(t.keepScript, () => studioAPI.cancel(id))}
        {(hasModelFailed || trouble?.kind === "refused" || trouble?.kind === "unreachable") && (
          <SettingsButton />
        )}
        {isPublished ? (
          <DiscardButton editor={editor} />
        ) : (
          <Button onClick={onDelete}>{common.delete}</Button>
        )}
      </div>
      <StudioProblem action={action} />
    </DraftPanel>
  );
}

function SettingsButton(): JSX.Element | null {
  const { navigation } = useServices();
  if (!useSession().user.isOwner) return null;
  return (
    <Button onClick={() => navigation.go({ screen: { name: "studio" } })}>
      {studioSettingsStrings.title}
    </Button>
  );
}
