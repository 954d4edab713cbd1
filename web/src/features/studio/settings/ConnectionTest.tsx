import "./ConnectionTest.css";
import { useState } from "react";
import type { ServiceTrial, TrialResult } from "../../../generated/swift";
import { canonicalJSON } from "../../../platform/canonicalJSON";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Problem, RequestProblem } from "../../../ui/Problem";
import { common } from "../../../ui/strings";
import { useAction } from "../../../ui/useAction";
import { useSession } from "../../session/useSession";
import { troubleText } from "../troubleText";
import { t } from "./strings";

/** Tries a service as it has been typed. The result goes with the next change. */
export function ConnectionTest(trial: ServiceTrial): JSX.Element {
  return <TestButton key={canonicalJSON(trial)} trial={trial} />;
}

function TestButton({ trial }: { trial: ServiceTrial }): JSX.Element {
  const { studioAPI } = useSession();
  const action = useAction();
  const [result, setResult] = useState<TrialResult>();

  function test(): void {
    setResult(undefined);
    action.run(() => studioAPI.tryService(trial).then(setResult));
  }

  return (
    <div className="connection-test">
      <Button disabled={action.isBusy} onClick={test}>
        {common.test}
      </Button>
      <ConnectionTestStatus isRunning={action.isBusy} hasPassed={result !== undefined && !result.trouble} />
      {result?.trouble && <Problem text={troubleText(result.trouble)} />}
      <RequestProblem error={action.error} />
    </div>
  );
}

export function ConnectionTestStatus({
  isRunning,
  hasPassed,
}: {
  isRunning: boolean;
  hasPassed: boolean;
}): JSX.Element {
  return (
    <p role="status">
      {isRunning && <span className="quiet">{t.testing}</span>}
      {hasPassed && (
        <>
          <Icon name="kept" />
          {t.works}
        </>
      )}
    </p>
  );
}
