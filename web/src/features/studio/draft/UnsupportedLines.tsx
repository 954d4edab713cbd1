import { useRef } from "react";
import { scrollBehavior } from "../../../platform/browser/viewport";
import { t } from "../../../strings";
import { Button } from "../../../ui/Button";
import { DraftPanel } from "./DraftPanel";
import { isUnsupported, type WorkingCopy } from "./workingCopy";

/** Counts the lines that the sources do not bear out, and leads to each in turn. */
export function UnsupportedLines({ workingCopy }: { workingCopy: WorkingCopy }): JSX.Element | null {
  const shownCount = useRef(0);
  const doubted = workingCopy.sections.flatMap(({ lines }) => lines.filter(isUnsupported));
  if (doubted.length === 0) return null;

  function showNext(): void {
    const next = doubted[shownCount.current++ % doubted.length];
    const element = next && document.getElementById(next.key);
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: "center", behavior: scrollBehavior() });
  }

  return (
    <DraftPanel icon="warning" title={t.draft.doubtCount(doubted.length)} isAlarming>
      <p>{t.draft.doubtHint}</p>
      <div className="setting-buttons">
        <Button onClick={showNext}>{t.draft.showDoubt(doubted.length)}</Button>
      </div>
    </DraftPanel>
  );
}
