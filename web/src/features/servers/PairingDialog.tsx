import { useEffect, useState } from "react";
import { t } from "../../strings";
import { Button } from "../../ui/Button";
import { Copyable, Copyables } from "../../ui/Copyable";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { useOverlay } from "../../ui/Overlay";
import { RequestProblem } from "../../ui/Problem";
import { QRCode } from "../../ui/QRCode";
import { useAction } from "../../ui/useAction";
import { useObservable } from "../../ui/useObservable";
import { useSession } from "../session/useSession";
import type { PairingLink } from "./adapters/serverAPI";

export function PairingDialog(): JSX.Element {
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
