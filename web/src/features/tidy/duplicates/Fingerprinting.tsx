import { isUnderWay } from "../../../platform/server/jobs";
import { Button } from "../../../ui/Button";
import { Problem, RequestProblem } from "../../../ui/Problem";
import { ProgressBar } from "../../../ui/ProgressBar";
import { common } from "../../../ui/strings";
import { useAction } from "../../../ui/useAction";
import { useObservable } from "../../../ui/useObservable";
import { t as libraryStrings } from "../../library/strings";
import { useSession } from "../../session/useSession";
import { t } from "../strings";

/** Says how much of the library cannot be compared yet, and starts or stops the job that changes that. */
export function Fingerprinting({ left }: { left: number }): JSX.Element {
  const { scanner, tidyAPI, user } = useSession();
  const job = useObservable(tidyAPI.fingerprinting);
  const active = job && isUnderWay(job) ? job : undefined;
  const action = useAction();
  const words = t.fingerprints;
  const run = (): void => action.run(() => (active ? scanner.cancel(active) : tidyAPI.startFingerprinting()));
  return (
    <div className="scan-controls">
      {active ? (
        <div className="scan-progress quiet figures">
          <span>{words.progress(active.progress)}</span>
          <ProgressBar label={words.working} progress={active.progress} />
        </div>
      ) : (
        <p className="scan-progress quiet">{left > 0 ? words.left(left) : words.done}</p>
      )}
      {user.isOwner && (active || left > 0) && (
        <Button disabled={action.isBusy} onClick={run}>
          {active ? libraryStrings.stopScan : words.start}
        </Button>
      )}
      {job?.failure && <Problem text={words.failed(common.failure(job.failure, job.failureCause))} />}
      <RequestProblem error={action.error} />
    </div>
  );
}
