import { EmptyState } from "../../../ui/EmptyState";
import { Loaded, Skeleton } from "../../../ui/Loaded";
import { common } from "../../../ui/strings";
import { Page } from "../../navigation/Page";
import { t as navigationStrings } from "../../navigation/strings";
import { useSession } from "../../session/useSession";
import { DraftList } from "./DraftList";
import { EpisodeForm } from "./EpisodeForm";
import { FreshEpisodes } from "./FreshEpisodes";
import { SeriesList } from "./SeriesList";
import { t } from "./strings";

/** Starts an episode, and shows those that are being made, and the series. */
export function CreateScreen(): JSX.Element {
  const { studioAPI, user } = useSession();
  if (!user.mayCreate) {
    return (
      <Page title={navigationStrings.tabs.create}>
        <EmptyState icon="create" title={common.notAllowed} text={t.mayNotCreate} />
      </Page>
    );
  }
  return (
    <Page title={navigationStrings.tabs.create}>
      <Loaded
        query={studioAPI.summary()}
        skeleton={<Skeleton className="page-column composer-skeleton" count={1} />}
      >
        {(summary) => (
          <div className="page-column">
            <EpisodeForm summary={summary} />
            <DraftList />
            <FreshEpisodes />
            <SeriesList usualRecipe={summary.usualRecipe} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
