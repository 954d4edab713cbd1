import { t } from "../../../strings";
import { Button } from "../../../ui/Button";
import { Confirmation } from "../../../ui/Confirmation";
import { useOverlay } from "../../../ui/Overlay";
import type { DraftEditor } from "../adapters/draftEditor";

/** For a published episode whose changes have not been spoken yet. */
export function DiscardButton({ editor, tone }: { editor: DraftEditor; tone?: "bare" }): JSX.Element {
  const show = useOverlay();
  const { discard, discardWarning } = t.draft;
  const question = (
    <Confirmation title={discard} warning={discardWarning} verb={discard} run={() => editor.discard()} />
  );
  return (
    <Button tone={tone} onClick={() => show(question)}>
      {discard}
    </Button>
  );
}
