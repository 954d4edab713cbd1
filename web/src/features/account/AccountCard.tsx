import "./AccountCard.css";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { Name } from "../../ui/Name";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { useQuery } from "../../ui/useQuery";
import { Cover } from "../artwork/Cover";
import { useSession, useView } from "../session/useSession";
import { t as studioStrings } from "../studio/strings";
import { t } from "./strings";
import { useAccount } from "./useAccount";

export function AccountCard(): JSX.Element {
  const account = useAccount();
  const { studioAPI, user } = useSession();
  const credits = useQuery(studioAPI.summary()).data?.credits;
  const show = useOverlay();
  const { unsentCount } = useView("notices");
  const hasDownloads = useView("storage").lists.length > 0;

  const signOut = (): void => account.signOut();
  const warning = (
    <Dialog title={t.signOut} onClose={() => show(undefined)}>
      {unsentCount > 0 && <p>{t.signOutWarning(unsentCount)}</p>}
      {hasDownloads && <p>{t.signOutRemovesDownloads}</p>}
      <DialogButtons>
        <Button tone="primary" onClick={() => show(undefined)}>
          {common.cancel}
        </Button>
        <Button onClick={signOut}>{t.signOut}</Button>
      </DialogButtons>
    </Dialog>
  );
  return (
    <Card>
      <div className="you-account">
        <Cover artwork={undefined} name={user.name} size="small" isRound />
        <p>
          <Name className="one-line you-name" text={user.name} />
          <span className="quiet">{user.isOwner ? t.owner : t.listener}</span>
        </p>
        <Button onClick={() => (unsentCount > 0 || hasDownloads ? show(warning) : signOut())}>
          {t.signOut}
        </Button>
      </div>
      {credits && <p>{studioStrings.credits.balance(credits.balance)}</p>}
    </Card>
  );
}
