import type { ReactNode } from "react";
import type { EditOutcome } from "../../../generated/swift";
import { useClose } from "../../../ui/Overlay";
import { useAction } from "../../../ui/useAction";
import { useAsyncResult } from "../../../ui/useAsyncResult";
import { AsyncContent } from "../AsyncContent";
import { Differences } from "../Differences";
import { Hint, Step } from "../Sheet";
import { t } from "../strings";
import { TidyProblem } from "../TidyProblem";

interface Props {
  /** Asked again whenever it changes. */
  preview: (signal: AbortSignal) => Promise<EditOutcome>;
  apply: () => Promise<unknown>;
  onBack: () => void;
  /** Stands above the differences. */
  children?: ReactNode;
}

/** Shows what an edit would change, before it is made. */
export function PreviewStep({ preview, apply, onBack, children }: Props): JSX.Element {
  const answer = useAsyncResult(preview);
  const action = useAction();
  const close = useClose();
  const words = t.identify;
  return (
    <Step
      status={<TidyProblem error={action.error} service="musicBrainz" />}
      onBack={onBack}
      next={{
        label: words.apply,
        isDisabled: answer.isBusy || !answer.data || action.isBusy,
        run: () => action.run(() => apply().then(close)),
      }}
    >
      {children}
      <section>
        <h3>{words.willChange}</h3>
        <AsyncContent answer={answer} service="musicBrainz">
          {({ summary, lacksCountry }) => (
            <>
              {summary.differenceCount > 0 ? (
                <Differences summary={summary} />
              ) : (
                <Hint>{words.noChange}</Hint>
              )}
              {lacksCountry && <p className="quiet">{words.lacksCountry}</p>}
            </>
          )}
        </AsyncContent>
      </section>
    </Step>
  );
}
