import { EmptyState } from "../../ui/EmptyState";
import { common } from "../../ui/strings";
import { AccountCard } from "../account/AccountCard";
import { OtherAppsCard } from "../account/OtherAppsCard";
import { SecurityCard } from "../account/SecurityCard";
import { ScrobblingCard } from "../discover/ScrobblingCard";
import { DebugCard } from "../downloads/DebugCard";
import { StorageCard, StreamingCard } from "../downloads/StorageCards";
import { LibraryCard } from "../library/LibraryCard";
import { Page } from "../navigation/Page";
import { NotificationsCard } from "../notifications/NotificationsCard";
import { ListeningCard } from "../player/ListeningCard";
import { DataHealthCard, DataProblemsCard } from "../servers/DataHealth";
import { ServerCard } from "../servers/ServerCard";
import { useSession } from "../session/useSession";
import { SharingCard } from "../studio/SharingCard";
import { t } from "./strings";

export type SettingsPageName = keyof typeof t.pages;

const cards: Record<SettingsPageName, (() => JSX.Element | null)[]> = {
  account: [AccountCard, SecurityCard],
  playback: [ListeningCard, StreamingCard, ...(DEBUG ? [DebugCard] : [])],
  storage: [StorageCard],
  notifications: [NotificationsCard],
  apps: [OtherAppsCard],
  scrobbling: [ScrobblingCard],
  shortcut: [SharingCard],
  server: [ServerCard],
  library: [LibraryCard],
  backups: [DataProblemsCard, DataHealthCard],
};

export function isSettingsPage(name: string | undefined): name is SettingsPageName {
  return name !== undefined && Object.hasOwn(cards, name);
}

/** One of the pages that You leads to. */
export function SettingsPage({ name }: { name: SettingsPageName }): JSX.Element {
  const { user } = useSession();
  const needsOwner = name === "library" || name === "backups";
  const isAllowed = needsOwner ? user.isOwner : name !== "shortcut" || user.mayCreate;
  return (
    <Page title={t.pages[name]} parent={{ name: "you" }}>
      {isAllowed ? (
        <div className="page-column">
          {[...cards[name].entries()].map(([place, Card]) => (
            <Card key={place} />
          ))}
        </div>
      ) : (
        <EmptyState icon="you" title={needsOwner ? common.ownerOnly : common.notAllowed} text={t.askOwner} />
      )}
    </Page>
  );
}
