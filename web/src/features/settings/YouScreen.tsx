import { byteSize } from "../../ui/byteSize";
import { Chevron } from "../../ui/Chevron";
import { facts } from "../../ui/facts";
import type { IconName } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { useLink } from "../../ui/useLink";
import { t as accountStrings } from "../account/strings";
import { Cover } from "../artwork/Cover";
import { t as discoverStrings } from "../discover/strings";
import { useServiceOn } from "../discover/useServiceOn";
import { t as importStrings } from "../imports/strings";
import { Page } from "../navigation/Page";
import { t as navigationStrings } from "../navigation/strings";
import { DataProblemsCard } from "../servers/DataHealth";
import { useSession, useView } from "../session/useSession";
import { t as statisticsStrings } from "../statistics/strings";
import { t as studioStrings } from "../studio/settings/strings";
import { t as tidyStrings } from "../tidy/strings";
import { LanguageControl, ThemeControl } from "./AppearanceControls";
import { SettingsGroup, SettingsLink } from "./SettingsList";
import { isSettingsPage, SettingsPage, type SettingsPageName } from "./SettingsPage";
import { t } from "./strings";

/** The list of settings or, given the name of one of its pages, that page. */
export function YouScreen({ page }: { page: string | undefined }): JSX.Element {
  return isSettingsPage(page) ? <SettingsPage key={page} name={page} /> : <Overview />;
}

function Overview(): JSX.Element {
  const { user } = useSession();
  const { keptSize } = useView("storage");
  const canScrobble = useServiceOn("listenBrainz", "lastFM");
  return (
    <Page title={navigationStrings.tabs.you}>
      <div className="page-column settings-overview">
        {user.isOwner && <DataProblemsCard />}
        <SettingsGroup>
          <AccountLink />
          <SettingsLink icon="chart" label={statisticsStrings.title} screen={{ name: "statistics" }} />
        </SettingsGroup>
        <SettingsGroup title={t.groups.thisDevice}>
          <PageLink icon="listen" page="playback" />
          <PageLink icon="downloads" page="storage" value={byteSize(keptSize)} />
          <PageLink icon="bell" page="notifications" />
          <LanguageControl />
          <ThemeControl />
        </SettingsGroup>
        <SettingsGroup title={t.groups.connections}>
          <PageLink icon="server" page="server" />
          <PageLink icon="apps" page="apps" />
          {user.mayCreate && <PageLink icon="shortcut" page="shortcut" />}
          {canScrobble && <PageLink icon="chart" page="scrobbling" />}
        </SettingsGroup>
        <SettingsGroup title={t.groups.library}>
          <SettingsLink icon="identify" label={tidyStrings.have.title} screen={{ name: "have" }} />
          {user.mayEdit && <SettingsLink icon="tidy" label={tidyStrings.title} screen={{ name: "tidy" }} />}
          <SettingsLink icon="import" label={importStrings.title} screen={{ name: "import" }} />
        </SettingsGroup>
        {user.isOwner && (
          <SettingsGroup title={t.groups.owner}>
            <PageLink icon="refresh" page="library" />
            <SettingsLink icon="users" label={accountStrings.users} screen={{ name: "users" }} />
            <SettingsLink icon="create" label={studioStrings.title} screen={{ name: "studio" }} />
            <SettingsLink icon="cloud" label={discoverStrings.servicesTitle} screen={{ name: "services" }} />
            <PageLink icon="database" page="backups" />
          </SettingsGroup>
        )}
      </div>
    </Page>
  );
}

function PageLink({
  page,
  ...rest
}: {
  icon: IconName;
  page: SettingsPageName;
  value?: string;
}): JSX.Element {
  return <SettingsLink label={t.pages[page]} screen={{ name: "you", page }} {...rest} />;
}

function AccountLink(): JSX.Element {
  const { user } = useSession();
  const { unsentCount } = useView("notices");
  return (
    <li>
      <a {...useLink({ name: "you", page: "account" })}>
        <Cover artwork={undefined} name={user.name} size="small" isRound />
        <span className="settings-label settings-account">
          <b>
            <Name className="one-line" text={user.name} />
          </b>{" "}
          <span className="quiet">
            {facts(t.pages.account, user.isOwner ? accountStrings.owner : accountStrings.listener)}
          </span>
          {unsentCount > 0 && <span className="quiet"> {accountStrings.unsent(unsentCount)}</span>}
        </span>
        <Chevron />
      </a>
    </li>
  );
}
