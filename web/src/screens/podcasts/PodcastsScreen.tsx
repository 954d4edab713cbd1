import { Button } from "../../components/Button";
import { Cover } from "../../components/Cover";
import { Loaded, Skeleton } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import { Tile } from "../../components/Tile";
import { Toolbar } from "../../components/Toolbar";
import { facts } from "../../format";
import type { Episode, Series } from "../../generated/swift";
import { useQuery, useServices, useSession, useView } from "../../hooks";
import { t } from "../../strings";
import { Shelf } from "../home/Shelf";
import { EpisodeList } from "./EpisodeList";
import { seriesMenu } from "./seriesMenu";

/** The listener's series, and all of their episodes. */
export function PodcastsScreen(): JSX.Element {
  const { catalog } = useSession();
  const { data: series = [] } = useQuery(catalog.series());
  return (
    <Loaded query={catalog.episodes()} skeleton={<Skeleton className="rows episodes" count={6} />}>
      {(episodes) => (
        <>
          <Shelf name="series">
            {series.map((one) => (
              <SeriesTile key={one.id} series={one} />
            ))}
          </Shelf>
          {episodes.length > 0 ? <Episodes episodes={episodes} /> : <NoEpisodes />}
        </>
      )}
    </Loaded>
  );
}

function Episodes({ episodes }: { episodes: Episode[] }): JSX.Element {
  const { length: unheard } = useView("episodes").unheard;
  return (
    <>
      <Toolbar summary={facts(t.episodeCount(episodes.length), unheard > 0 && t.unheardCount(unheard))} />
      <EpisodeList episodes={episodes} isMixed />
    </>
  );
}

export function NoEpisodes(): JSX.Element {
  const { navigation } = useServices();
  return (
    <Notice icon="podcast" title={t.noEpisodes} text={t.noEpisodesHint}>
      <Button tone="primary" onClick={() => navigation.go({ screen: { name: "create" } })}>
        {t.createPodcast}
      </Button>
    </Notice>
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
