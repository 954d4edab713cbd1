import "./DraftHeading.css";
import { type Draft, type DraftStatus, topicLengthLimit } from "../../../generated/swift";
import { TextArea } from "../../../ui/Field";
import { roughLength } from "../../../ui/formatTime";
import { Icon } from "../../../ui/Icon";
import { useObservable } from "../../../ui/useObservable";
import { t as podcastsStrings } from "../../podcasts/strings";
import type { DraftEditor } from "../adapters/draftEditor";
import { hasScript } from "../draftState";
import { oneParagraph } from "./oneParagraph";
import { t } from "./strings";

const steps = ["sources", "outline", "script", "audio"] as const;
type Step = (typeof steps)[number];

interface Props {
  draft: Draft;
  editor: DraftEditor;
  isEditable: boolean;
}

/** The steps from sources to audio, the title, and who wrote it. */
export function DraftHeading({ draft, editor, isEditable }: Props): JSX.Element {
  const { workingCopy } = useObservable(editor.state);
  return (
    <div>
      <Steps shown={steps.slice(draft.isOwnScript ? 2 : 0)} current={stepOf(draft.status)} />
      <TextArea
        className="draft-title"
        label={t.title}
        placeholder={t.untitled}
        maxLength={topicLengthLimit}
        disabled={!isEditable}
        value={isEditable ? workingCopy.title : draft.status.title}
        onChange={(title) => editor.change({ type: "setTitle", title })}
        {...oneParagraph(editor)}
      />
      {hasScript(draft) && <p className="quiet">{authorOf(draft)}</p>}
      {draft.status.isPublished && <p className="quiet">{t.readyHint(roughLength(draft.length))}</p>}
      {draft.status.state === "reviewingOutline" && <p className="quiet">{t.outlineHint}</p>}
    </div>
  );
}

/** With no `current`, all are done. */
function Steps({ shown, current }: { shown: Step[]; current: Step | undefined }): JSX.Element {
  const doneCount = current ? shown.indexOf(current) : shown.length;
  return (
    <ol className="steps" aria-label={t.stepsLabel}>
      {shown.map((step, place) => (
        <li key={step} data-done={place < doneCount} aria-current={step === current && "step"}>
          {place < doneCount && <Icon name="chosen" />}
          {t.steps[step]}
        </li>
      ))}
    </ol>
  );
}

/** A draft under review is at the step that made it, and its stage is already the next. */
function stepOf({ state, stage }: DraftStatus): Step | undefined {
  if (state === "ready") return undefined;
  if (stage === "reading") return "sources";
  if (state === "reviewingOutline" || stage === "outlining") return "outline";
  return state === "reviewingScript" || stage === "writing" ? "script" : "audio";
}

function authorOf({ model, isOwnScript }: Draft): string {
  if (isOwnScript) return t.ownScript;
  return model ? podcastsStrings.writtenBy(model) : t.writtenByBuiltIn;
}
