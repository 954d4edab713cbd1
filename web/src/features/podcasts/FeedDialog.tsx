import "./FeedDialog.css";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { Copyable, Copyables } from "../../ui/Copyable";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { useOverlay } from "../../ui/Overlay";
import { RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** Turns a series' private feed on, shows its address, and revokes it. */
export function FeedDialog({ id }: { id: string }): JSX.Element | null {
  const { toasts } = useServices();
  const { podcastsAPI, server } = useSession();
  const show = useOverlay();
  const action = useAction();
  const [isRevoking, setRevoking] = useState(false);
  const series = useQuery(podcastsAPI.series()).data?.find((one) => one.id === id);
  if (!series) return null;

  const { feedPath } = series;
  const close = (): void => show(undefined);
  const turnOn = (): void => action.run(() => podcastsAPI.setFeed(series, true));
  const revoke = (): void =>
    action.run(async () => {
      await podcastsAPI.setFeed(series, false);
      close();
      toasts.show(common.revoked);
    });
  return (
    <Dialog title={t.privateFeed} detail={series.title} onClose={close}>
      <div className="feed-dialog">
        <p>{isRevoking ? t.revokeFeedWarning : t.feedHint}</p>
        {feedPath && !isRevoking && (
          <Copyables>
            <Copyable name={common.address} value={server.locate(feedPath).href} />
          </Copyables>
        )}
        {!isRevoking && <p className="quiet">{t.feedWarning}</p>}
        <RequestProblem error={action.error} />
      </div>
      <DialogButtons>
        {feedPath ? (
          <>
            <Button disabled={action.isBusy} onClick={isRevoking ? revoke : () => setRevoking(true)}>
              {isRevoking ? common.revoke : `${common.revoke}…`}
            </Button>
            <Button tone="primary" onClick={close}>
              {isRevoking ? common.cancel : common.dismiss}
            </Button>
          </>
        ) : (
          <>
            <Button onClick={close}>{common.cancel}</Button>
            <Button tone="primary" disabled={action.isBusy} onClick={turnOn}>
              {t.turnOn}
            </Button>
          </>
        )}
      </DialogButtons>
    </Dialog>
  );
}
