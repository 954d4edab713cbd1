import "./YouScreen.css";
import { OtherAppsCard } from "../features/account/OtherAppsCard";
import { SecurityCard } from "../features/account/SecurityCard";
import { Cover } from "../features/artwork/Cover";
import { ScrobblingCard } from "../features/discover/ScrobblingCard";
import { ServicesCard } from "../features/discover/ServicesScreen";
import { DebugCard, StorageCard, StreamingCard } from "../features/downloads/StorageCards";
import { ScanControls } from "../features/library/Scan";
import { SkippedFiles } from "../features/library/SkippedFiles";
import { Page } from "../features/navigation/Page";
import { NotificationsCard } from "../features/notifications/NotificationsCard";
import { ListeningCard } from "../features/player/ListeningCard";
import { DataHealthCard, DataProblemsCard } from "../features/servers/DataHealth";
import { ServerCard } from "../features/servers/ServerCard";
import { SharingCard } from "../features/studio/SharingCard";
import { StudioCard } from "../features/studio/settings/StudioCard";
import { t } from "../strings";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Dialog, DialogButtons } from "../ui/Dialog";
import { facts } from "../ui/formatTime";
import { Name } from "../ui/Name";
import { useOverlay } from "../ui/Overlay";
import { useAccount, useQuery, useServices, useSession, useView } from "../ui/useQuery";

export function YouScreen(): JSX.Element {
  const { user } = useSession();
  return (
    <Page title={t.tabs.you}>
      <div className="page-column">
        {user.isOwner && <DataProblemsCard />}
        <AccountCard />
        <StorageCard />
        <StreamingCard />
        <ListeningCard />
        <NotificationsCard />
        {user.isOwner && <StudioCard />}
        <LibraryCard />
        {user.isOwner && <DataHealthCard />}
        {user.isOwner && <ServicesCard />}
        <ScrobblingCard />
        {user.mayCreate && <SharingCard />}
        <OtherAppsCard />
        <SecurityCard />
        <ServerCard />
        {DEBUG && <DebugCard />}
      </div>
    </Page>
  );
}

function AccountCard(): JSX.Element {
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
          {t.cancel}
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
      {credits && <p>{t.credits.balance(credits.balance)}</p>}
      {unsentCount > 0 && <p className="quiet">{t.unsent(unsentCount)}</p>}
    </Card>
  );
}

function LibraryCard(): JSX.Element {
  const { navigation } = useServices();
  const { libraryAPI, user } = useSession();
  const summary = useQuery(libraryAPI.summary()).data;
  return (
    <Card title={t.sections.library}>
      <p className="you-summary">
        {summary &&
          facts(t.artistCount(summary.artists), t.albumCount(summary.albums), t.trackCount(summary.tracks))}
      </p>
      <div className="setting-buttons">
        {user.mayEdit && (
          <Button onClick={() => navigation.go({ screen: { name: "tidy" } })}>{t.tidy.title}</Button>
        )}
        <Button onClick={() => navigation.go({ screen: { name: "have" } })}>{t.tidy.have.title}</Button>
      </div>
      {user.isOwner && <ScanControls />}
      {user.isOwner && <SkippedFiles />}
    </Card>
  );
}
