import { Button } from "../../../ui/Button";
import { Confirmation } from "../../../ui/Confirmation";
import { useOverlay } from "../../../ui/Overlay";
import type { DraftEditor } from "../adapters/draftEditor";
import { t } from "./strings";

/** For a published episode whose changes have not been spoken yet. */
export function DiscardButton({ editor, tone }: { editor: DraftEditor; tone?: "bare" }): JSX.Element {
  const show = useOverlay();
  const question = (
    <Confirmation
      title={t.discard}
      warning={t.discardWarning}
      verb={t.discard}
      run={() => editor.discard()}
    />
  );
  return (
    <Button tone={tone} onClick={() => show(question)}>
      {t.discard}
    </Button>
  );
}
