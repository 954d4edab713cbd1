import { type FormEvent, useEffect, useState } from "react";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Field } from "../../ui/Field";
import { Problem, RequestProblem } from "../../ui/Problem";
import { useAction } from "../../ui/useAction";
import { useQuery } from "../../ui/useQuery";
import { useSession } from "../session/useSession";
import { LastFMCard } from "./LastFMCard";
import { t } from "./strings";
import { useServiceOn } from "./useServiceOn";

/** Each listener connects their own accounts, at the services that the owner has switched on. */
export function ScrobblingCard(): JSX.Element {
  const hasListenBrainz = useServiceOn("listenBrainz");
  const hasLastFM = useServiceOn("lastFM");
  return (
    <>
      {hasListenBrainz && <ListenBrainzCard />}
      {hasLastFM && <LastFMCard />}
    </>
  );
}

function ListenBrainzCard(): JSX.Element {
  const { discoverAPI } = useSession();
  const query = discoverAPI.scrobbling();
  // No event says that the waiting plays have gone.
  useEffect(query.refresh, []);
  const { account, isRefused, pauseReason, waitingCount = 0 } = useQuery(query).data ?? {};
  const action = useAction();
  const [token, setToken] = useState("");
  const words = t.scrobbling;

  function connect(event: FormEvent): void {
    event.preventDefault();
    action.run(() => discoverAPI.scrobble(token).then(() => setToken("")));
  }

  return (
    <Card title="ListenBrainz">
      <p className={account ? undefined : "quiet"}>{account ? words.connectedAs(account) : words.hint}</p>
      {waitingCount > 0 && <p className="quiet">{words.waiting(waitingCount)}</p>}
      {isRefused && <Problem text={words.refused} />}
      {pauseReason && <Problem text={words.paused(pauseReason)} />}
      {(!account || isRefused) && (
        <form className="field-row" onSubmit={connect}>
          <Field
            label={words.token}
            type="password"
            autoComplete="new-password"
            value={token}
            onChange={setToken}
          />
          <Button type="submit" disabled={action.isBusy || token.trim() === ""}>
            {words.connect}
          </Button>
        </form>
      )}
      {account && (
        <div className="setting-buttons">
          <Button disabled={action.isBusy} onClick={() => action.run(() => discoverAPI.scrobble(undefined))}>
            {t.disconnect}
          </Button>
        </div>
      )}
      <RequestProblem error={action.error} />
    </Card>
  );
}
