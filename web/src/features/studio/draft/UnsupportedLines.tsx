import { useRef } from "react";
import type { EditableDraft } from "../../../generated/swift";
import { scrollBehavior } from "../../../platform/browser/viewport";
import { Button } from "../../../ui/Button";
import { isUnsupported } from "../draftState";
import { DraftPanel } from "./DraftPanel";
import { t } from "./strings";

/** Counts the lines that the sources do not bear out, and leads to each in turn. */
export function UnsupportedLines({ workingCopy }: { workingCopy: EditableDraft }): JSX.Element | null {
  const shownCount = useRef(0);
  const unsupported = workingCopy.sections.flatMap(({ lines }) => lines.filter(isUnsupported));
  if (unsupported.length === 0) return null;

  function showNext(): void {
    const next = unsupported[shownCount.current++ % unsupported.length];
    const element = next && document.getElementById(next.key);
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: "center", behavior: scrollBehavior() });
  }

  return (
    <DraftPanel icon="warning" title={t.unsupportedCount(unsupported.length)} isAlarming>
      <p>{t.unsupportedHint}</p>
      <div className="setting-buttons">
        <Button onClick={showNext}>{t.showUnsupported(unsupported.length)}</Button>
      </div>
    </DraftPanel>
  );
}
