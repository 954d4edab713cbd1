import "./HomeLinks.css";
import type { Screen } from "../../platform/navigation/routes";
import { Icon, type IconName } from "../../ui/Icon";
import { useLink } from "../../ui/useLink";
import { useOffersNewReleases } from "../discover/useServiceOn";
import { t as libraryStrings } from "../library/strings";
import { useView } from "../session/useSession";
import { t } from "./strings";

/** The ways from Home to Downloads, History and New releases, for screens whose sidebar does not list them. */
export function HomeLinks(): JSX.Element {
  const canDownload = useView("cache").isOpen;
  const offersNewReleases = useOffersNewReleases();
  return (
    <div className="home-links">
      <HomeLink screen={{ name: "history" }} icon="history" label={t.history} />
      {canDownload && (
        <HomeLink
          screen={{ name: "downloaded" }}
          icon="downloads"
          label={libraryStrings.libraryViews.downloaded}
        />
      )}
      {offersNewReleases && (
        <HomeLink screen={{ name: "discover" }} icon="newRelease" label={t.shelves.newReleases} />
      )}
    </div>
  );
}

function HomeLink({ screen, icon, label }: { screen: Screen; icon: IconName; label: string }): JSX.Element {
  return (
    <a {...useLink(screen)}>
      <Icon name={icon} />
      {label}
    </a>
  );
}
