import "./SharingCard.css";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Confirmation } from "../../ui/Confirmation";
import { Copyable, Copyables } from "../../ui/Copyable";
import { useOverlay } from "../../ui/Overlay";
import { RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** The token with which an iOS Shortcut starts episodes, and how to build that Shortcut. */
export function SharingCard(): JSX.Element {
  const { toasts } = useServices();
  const { studioAPI } = useSession();
  const show = useOverlay();
  const action = useAction();
  const [token, setToken] = useState<string>();
  const hasToken = useQuery(studioAPI.summary()).data?.hasShareToken || token !== undefined;

  async function revoke(): Promise<void> {
    await studioAPI.revokeShareToken();
    setToken(undefined);
    toasts.show(common.revoked);
  }

  const create = (): void => action.run(() => studioAPI.createShareToken().then(setToken));
  const revocation = (
    <Confirmation
      title={t.sharing.revoke}
      warning={t.sharing.revokeWarning}
      verb={common.revoke}
      run={revoke}
    />
  );
  return (
    <Card>
      <p className="quiet">{t.sharing.hint}</p>
      {hasToken && <Steps token={token} />}
      <div className="setting-buttons">
        {hasToken ? (
          <Button onClick={() => show(revocation)}>{t.sharing.revoke}</Button>
        ) : (
          <Button disabled={action.isBusy} onClick={create}>
            {t.sharing.create}
          </Button>
        )}
      </div>
      <RequestProblem error={action.error} />
    </Card>
  );
}

function Steps({ token }: { token: string | undefined }): JSX.Element {
  const { server } = useSession();
  return (
    <>
      <Copyables>
        <Copyable name={common.address} value={server.url("share", {})} />
        {token && <Copyable name="Authorization" value={`Bearer ${token}`} note={t.sharing.tokenHint} />}
      </Copyables>
      <ol className="sharing-steps">
        {t.sharing.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </>
  );
}
