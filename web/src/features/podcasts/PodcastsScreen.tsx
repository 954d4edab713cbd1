import type { Series } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { Toolbar } from "../../ui/Toolbar";
import { isPending, useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { Cover } from "../artwork/Cover";
import { Shelf } from "../home/Shelf";
import { Tile } from "../items/Tile";
import { useSession, useView } from "../session/useSession";
import { EpisodeList } from "./EpisodeList";
import { SubscribeButtons } from "./SubscribeButtons";
import { SubscriptionTile } from "./SubscriptionPage";
import { seriesMenu } from "./seriesMenu";
import { t } from "./strings";

/** The listener's series and subscriptions, and their episodes. */
export function PodcastsScreen(): JSX.Element {
  const { podcastsAPI } = useSession();
  const found = useQuery(podcastsAPI.series());
  const series = found.data ?? [];
  const skeleton = <Skeleton className="rows episodes" count={6} />;
  const { length: unheard } = useView("episodes").unheard;
  return (
    <Loaded query={podcastsAPI.episodes()} skeleton={skeleton}>
      {(episodes) =>
        isPending(found) ? (
          skeleton
        ) : (
          <>
            <Toolbar
              summary={
                episodes.length > 0
                  ? facts(t.episodeCount(episodes.length), unheard > 0 && t.unheardCount(unheard))
                  : ""
              }
            >
              <SubscribeButtons />
            </Toolbar>
            <Shelf name="subscriptions">
              {series
                .filter((one) => one.subscription)
                .map((one) => (
                  <SubscriptionTile key={one.id} series={one} />
                ))}
            </Shelf>
            <Shelf name="series">
              {series
                .filter((one) => !one.subscription)
                .map((one) => (
                  <SeriesTile key={one.id} series={one} />
                ))}
            </Shelf>
            {episodes.length > 0 ? <EpisodeList episodes={episodes} isMixed /> : <NoEpisodes />}
          </>
        )
      }
    </Loaded>
  );
}

export function NoEpisodes(): JSX.Element {
  const { navigation } = useServices();
  return (
    <EmptyState icon="podcast" title={t.noEpisodes} text={t.noEpisodesHint}>
      <Button tone="primary" onClick={() => navigation.go({ screen: { name: "create" } })}>
        {t.createPodcast}
      </Button>
    </EmptyState>
  );
}

function SeriesTile({ series }: { series: Series }): JSX.Element {
  const { navigation } = useServices();
  return (
    <Tile
      title={series.title}
      detail={t.episodeCount(series.episodeCount)}
      cover={<Cover artwork={series.artwork} name={series.title} size="medium" />}
      menu={seriesMenu(series)}
      onTap={() => navigation.go({ screen: { name: "podcasts", series: series.id } })}
    />
  );
}
