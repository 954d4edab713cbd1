import "./ServerCard.css";
import { useEffect, useMemo, useState } from "react";
import { isSecure } from "../../platform/browser/device";
import { Query } from "../../platform/server/query";
import { t } from "../../strings";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Copyable, Copyables } from "../../ui/Copyable";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { useOverlay } from "../../ui/Overlay";
import { RequestProblem } from "../../ui/Problem";
import { QRCode } from "../../ui/QRCode";
import { useAction, useObservable, useQuery, useServerDirectory, useSession } from "../../ui/useQuery";
import type { PairingLink } from "./adapters/serverAPI";
import { CurrentProblem } from "./ConnectionProblem";
import { ServersDialog } from "./ServersDialog";

/** Which server this is, and how another device gets to it. */
export function ServerCard(): JSX.Element {
  const { serverAPI } = useSession();
  const { address, failure } = useServerDirectory();
  const health = useQuery(serverAPI.health()).data;
  const show = useOverlay();
  const words = t.connecting;
  return (
    <Card title={t.server}>
      <dl className="you-facts">
        <dt>{t.address}</dt>
        <dd>{address?.url}</dd>
        <dt>{t.version}</dt>
        <dd>{health?.version}</dd>
      </dl>
      {failure && <CurrentProblem failure={failure} />}
      {!isSecure && (
        <div>
          <p className="quiet">{t.insecure}</p>
          <a className="connection-link" href="trust">
            {t.setUpHTTPS}
          </a>
        </div>
      )}
      {!failure && <AddressCode key={address?.url} />}
      <div className="setting-buttons">
        <Button onClick={() => show(<ServersDialog />)}>{words.servers}</Button>
        <Button onClick={() => show(<PairingDialog />)}>{words.pair}</Button>
      </div>
    </Card>
  );
}

function AddressCode(): JSX.Element {
  const { serverAPI } = useSession();
  const code = useQuery(useMemo(() => new Query(() => serverAPI.addressCode()), [serverAPI])).data;
  return (
    <div className="server-code">
      <QRCode rows={code?.rows} label={t.connecting.addressCode} />
      <p className="quiet">{code && t.connecting.addressCodeHint(code.name)}</p>
    </div>
  );
}

function PairingDialog(): JSX.Element {
  const { serverAPI, user } = useSession();
  const [pairingLink, setPairingLink] = useState<PairingLink>();
  const action = useAction();
  const show = useOverlay();
  const renew = (): void => action.run(() => serverAPI.createPairingLink().then(setPairingLink));
  // biome-ignore lint/correctness/useExhaustiveDependencies: one code for each opening.
  useEffect(renew, []);
  return (
    <Dialog title={t.connecting.pair} onClose={() => show(undefined)}>
      <div className="dialog-fields">
        <p>{t.connecting.pairHint(user.name)}</p>
        {pairingLink ? (
          <PairingCode pairingLink={pairingLink} />
        ) : (
          <QRCode rows={undefined} label={t.connecting.pairingCode} />
        )}
        <RequestProblem error={action.error} />
      </div>
      <DialogButtons>
        <Button disabled={action.isBusy} onClick={renew}>
          {t.connecting.newCode}
        </Button>
        <Button tone="primary" onClick={() => show(undefined)}>
          {t.connecting.done}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

function PairingCode({ pairingLink: { rows, link, isExpired } }: { pairingLink: PairingLink }): JSX.Element {
  if (useObservable(isExpired)) return <p role="status">{t.connecting.codeExpired}</p>;
  return (
    <>
      <QRCode rows={rows} label={t.connecting.pairingCode} />
      <Copyables>
        <Copyable name={t.connecting.link} value={link} />
      </Copyables>
    </>
  );
}
