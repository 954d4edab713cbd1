import { useEffect, useState } from "react";
import { whenInFront } from "../../platform/browser/whenInFront";
import { RequestError } from "../../platform/server/requestError";
import { webAddress } from "../../platform/webAddress";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Problem, RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useQuery } from "../../ui/useQuery";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** Connects a listener's Last.fm account. They allow access on Last.fm's own page, in another tab. */
export function LastFMCard(): JSX.Element {
  const { discoverAPI } = useSession();
  const query = discoverAPI.lastFMScrobbling();
  // No event says that the waiting plays have gone.
  useEffect(query.refresh, []);
  const { data, error: loadError } = useQuery(query);
  const { account, isRefused, pauseReason, approvalAddress, waitingCount = 0 } = data ?? {};
  const approvalPage = webAddress(approvalAddress)?.href;
  const action = useAction();
  const [errorOnReturn, setErrorOnReturn] = useState<RequestError>();
  const { dismiss } = action;
  const words = t.lastFM;

  useEffect(() => {
    if (!approvalPage) return;
    // It is also tried at once, since a phone may have reloaded the app in the meantime.
    return whenInFront(async (signal) => {
      try {
        await discoverAPI.connectLastFM();
        setErrorOnReturn(undefined);
        dismiss();
      } catch (cause) {
        const error = RequestError.from(cause);
        // The click that brought the app to the front may have cancelled connecting.
        if (signal.aborted) return;
        setErrorOnReturn(error.reason?.type === "lastFMNotApproved" ? undefined : error);
      }
    });
  }, [approvalPage, discoverAPI, dismiss]);

  function button(label: string, work: () => Promise<void>): JSX.Element {
    function run(): void {
      setErrorOnReturn(undefined);
      action.run(work);
    }
    return (
      <Button disabled={action.isBusy} onClick={run}>
        {label}
      </Button>
    );
  }

  const canConnect = data !== undefined && !approvalPage && (!account || isRefused);
  return (
    <Card title="Last.fm">
      {account && <p>{t.scrobbling.connectedAs(account)}</p>}
      {canConnect && !account && <p className="quiet">{words.hint}</p>}
      {waitingCount > 0 && <p className="quiet">{t.scrobbling.waiting(waitingCount)}</p>}
      {isRefused && !approvalPage && <Problem text={words.refused} />}
      {pauseReason && <Problem text={words.paused(pauseReason)} />}
      {approvalPage && <p>{words.approvalHint}</p>}
      <div className="setting-buttons">
        {approvalPage && (
          <a
            className="button"
            data-tone="primary"
            href={approvalPage}
            target="_blank"
            rel="noopener noreferrer"
          >
            {words.open}
          </a>
        )}
        {approvalPage && button(words.finish, () => discoverAPI.connectLastFM())}
        {canConnect && button(t.scrobbling.connect, () => discoverAPI.requestLastFMApproval())}
        {(account || approvalPage) &&
          button(account ? t.disconnect : common.cancel, () => discoverAPI.disconnectLastFM())}
      </div>
      <RequestProblem error={action.error ?? errorOnReturn ?? loadError} />
    </Card>
  );
}
