import "./Scan.css";
import type { Job } from "../../generated/swift";
import { isUnderWay } from "../../platform/server/jobs";
import { Button } from "../../ui/Button";
import { Problem, RequestProblem } from "../../ui/Problem";
import { ProgressBar } from "../../ui/ProgressBar";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useObservable } from "../../ui/useObservable";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** The scan that is under way, if there is one. */
export function useActiveScan(): Job | undefined {
  const scan = useObservable(useSession().scanner.scan);
  return scan && isUnderWay(scan) ? scan : undefined;
}

export function ScanProgress(): JSX.Element | null {
  const scan = useActiveScan();
  const isOffline = useObservable(useSession().server.isOffline);
  if (!scan || isOffline) return null;
  const { done, total } = scan.progress;
  // While it has only looked, and found nothing to read, the total is still growing.
  const isReading = done < total;
  return (
    <div className="scan-progress quiet figures">
      <span>{isReading ? t.scanProgress(done, total) : t.scanning}</span>
      <ProgressBar label={t.scanning} progress={isReading ? scan.progress : undefined} />
    </div>
  );
}

/** Starts a scan, or shows and stops the one under way. */
export function ScanControls(): JSX.Element {
  const { scanner } = useSession();
  const { toasts } = useServices();
  const latest = useObservable(scanner.scan);
  const active = useActiveScan();
  const action = useAction();

  const start = (): void => action.run(() => scanner.startScan().then(() => toasts.show(t.scanStarted)));
  return (
    <div className="scan-controls">
      <ScanProgress />
      <Button
        disabled={action.isBusy}
        onClick={active ? () => action.run(() => scanner.cancel(active)) : start}
      >
        {active ? t.stopScan : t.scanNow}
      </Button>
      {latest?.failure && (
        <Problem text={t.scanFailed(common.failure(latest.failure, latest.failureCause))} />
      )}
      <RequestProblem error={action.error} />
    </div>
  );
}
