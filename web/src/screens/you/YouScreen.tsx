import "./YouScreen.css";
import { Button } from "../../components/Button";
import { Card } from "../../components/Card";
import { Cover } from "../../components/Cover";
import { Dialog, DialogButtons } from "../../components/Dialog";
import { Name } from "../../components/Name";
import { useOverlay } from "../../components/Overlay";
import { Page } from "../../components/Page";
import { ScanControls } from "../../components/Scan";
import { facts } from "../../format";
import { useAccount, useQuery, useServices, useSession, useView } from "../../hooks";
import { t } from "../../strings";
import { SecurityCard } from "../account/SecurityCard";
import { ScrobblingCard } from "../discover/ScrobblingCard";
import { ServicesCard } from "../discover/ServicesScreen";
import { ServerCard } from "../servers/ServerCard";
import { DataHealthCard, DataProblemsCard } from "./DataHealth";
import { ListeningCard } from "./ListeningCard";
import { NotificationsCard } from "./NotificationsCard";
import { OtherAppsCard } from "./OtherApps";
import { SharingCard } from "./SharingCard";
import { SkippedFiles } from "./SkippedFiles";
import { DebugCard, StorageCard, StreamingCard } from "./StorageCards";
import { StudioCard } from "./StudioCard";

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
