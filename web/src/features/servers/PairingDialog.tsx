import { useEffect, useState } from "react";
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
import { t } from "./strings";

export function PairingDialog(): JSX.Element {
  const { serverAPI, user } = useSession();
  const [pairingLink, setPairingLink] = useState<PairingLink>();
  const action = useAction();
  const show = useOverlay();
  const renew = (): void => action.run(() => serverAPI.createPairingLink().then(setPairingLink));
  // biome-ignore lint/correctness/useExhaustiveDependencies: one code for each opening.
  useEffect(renew, []);
  return (
    <Dialog title={t.pair} onClose={() => show(undefined)}>
      <div className="dialog-fields">
        <p>{t.pairHint(user.name)}</p>
        {pairingLink ? (
          <PairingCode pairingLink={pairingLink} />
        ) : (
          <QRCode rows={undefined} label={t.pairingCode} />
        )}
        <RequestProblem error={action.error} />
      </div>
      <DialogButtons>
        <Button disabled={action.isBusy} onClick={renew}>
          {t.newCode}
        </Button>
        <Button tone="primary" onClick={() => show(undefined)}>
          {t.done}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

function PairingCode({ pairingLink: { rows, link, isExpired } }: { pairingLink: PairingLink }): JSX.Element {
  if (useObservable(isExpired)) return <p role="status">{t.codeExpired}</p>;
  return (
    <>
      <QRCode rows={rows} label={t.pairingCode} />
      <Copyables>
        <Copyable name={t.link} value={link} />
      </Copyables>
    </>
  );
}
