import "./YouScreen.css";
import { AccountCard } from "../features/account/AccountCard";
import { OtherAppsCard } from "../features/account/OtherAppsCard";
import { SecurityCard } from "../features/account/SecurityCard";
import { ScrobblingCard } from "../features/discover/ScrobblingCard";
import { ServicesCard } from "../features/discover/ServicesCard";
import { DebugCard } from "../features/downloads/DebugCard";
import { StorageCard, StreamingCard } from "../features/downloads/StorageCards";
import { LibraryCard } from "../features/library/LibraryCard";
import { Page } from "../features/navigation/Page";
import { t as navigationStrings } from "../features/navigation/strings";
import { NotificationsCard } from "../features/notifications/NotificationsCard";
import { ListeningCard } from "../features/player/ListeningCard";
import { DataHealthCard, DataProblemsCard } from "../features/servers/DataHealth";
import { ServerCard } from "../features/servers/ServerCard";
import { useSession } from "../features/session/useSession";
import { SharingCard } from "../features/studio/SharingCard";
import { StudioCard } from "../features/studio/settings/StudioCard";

export function YouScreen(): JSX.Element {
  const { user } = useSession();
  return (
    <Page title={navigationStrings.tabs.you}>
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
