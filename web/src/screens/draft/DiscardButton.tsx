import type { DraftEditor } from "../../adapters/studio/editor";
import { Button } from "../../components/Button";
import { Confirmation } from "../../components/Confirmation";
import { useOverlay } from "../../components/Overlay";
import { t } from "../../strings";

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
