import "./ServerCard.css";
import { useMemo } from "react";
import { isSecure } from "../../platform/browser/device";
import { Query } from "../../platform/server/query";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { useOverlay } from "../../ui/Overlay";
import { QRCode } from "../../ui/QRCode";
import { common } from "../../ui/strings";
import { useQuery } from "../../ui/useQuery";
import { useServerDirectory } from "../account/useAccount";
import { useSession } from "../session/useSession";
import { CurrentProblem } from "./ConnectionProblem";
import { PairingDialog } from "./PairingDialog";
import { ServersDialog } from "./ServersDialog";
import { t } from "./strings";

/** Which server this is, and how another device gets to it. */
export function ServerCard(): JSX.Element {
  const { serverAPI } = useSession();
  const { address, failure } = useServerDirectory();
  const health = useQuery(serverAPI.health()).data;
  const show = useOverlay();
  return (
    <Card>
      <dl className="card-facts">
        <dt>{common.address}</dt>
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
        <Button onClick={() => show(<ServersDialog />)}>{t.servers}</Button>
        <Button onClick={() => show(<PairingDialog />)}>{t.pair}</Button>
      </div>
    </Card>
  );
}

function AddressCode(): JSX.Element {
  const { serverAPI } = useSession();
  const code = useQuery(useMemo(() => new Query(() => serverAPI.addressCode()), [serverAPI])).data;
  return (
    <div className="server-code">
      <QRCode rows={code?.rows} label={t.addressCode} />
      <p className="quiet">{code && t.addressCodeHint(code.name)}</p>
    </div>
  );
}
