import type { Episode, Series } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { Icon } from "../../ui/Icon";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { useQuery } from "../../ui/useQuery";
import { Cover } from "../artwork/Cover";
import { DownloadButton } from "../downloads/Download";
import { t as homeStrings } from "../home/strings";
import { HeadingFrame } from "../items/Heading";
import { Page } from "../navigation/Page";
import { useSession, useView } from "../session/useSession";
import { EpisodeList } from "./EpisodeList";
import { FeedDialog } from "./FeedDialog";
import { NoEpisodes } from "./PodcastsScreen";
import { SubscriptionPage } from "./SubscriptionPage";
import { itemsOf, seriesMenu } from "./seriesMenu";
import { t } from "./strings";

const skeleton = <Skeleton className="rows episodes" count={6} />;

export function SeriesScreen({ id }: { id: string }): JSX.Element {
  const { podcastsAPI } = useSession();
  const series = useQuery(podcastsAPI.series()).data?.find((one) => one.id === id);
  return (
    <Page
      title={series?.title ?? homeStrings.shelves.series}
      titleStyle="late"
      cover={series && { artwork: series.artwork, name: series.title }}
      parent={{ name: "podcasts" }}
    >
      <Loaded query={podcastsAPI.series()} skeleton={skeleton}>
        {() =>
          series?.subscription ? (
            <SubscriptionPage series={series} subscription={series.subscription} />
          ) : series ? (
            <Loaded query={podcastsAPI.episodes()} skeleton={skeleton}>
              {(all) => <Contents series={series} episodes={all.filter((one) => one.series === id)} />}
            </Loaded>
          ) : (
            <EmptyState icon="podcast" title={t.seriesGone} text={t.seriesGoneHint} />
          )
        }
      </Loaded>
    </Page>
  );
}

function Contents({ series, episodes }: { series: Series; episodes: Episode[] }): JSX.Element {
  const { player } = useSession();
  const show = useOverlay();
  const items = itemsOf(series, episodes);
  const unheard = new Set(useView("episodes").unheard);
  const unheardCount = items.filter(({ id }) => unheard.has(id)).length;
  const buttons = (
    <>
      <Button
        tone="primary"
        disabled={items.length === 0}
        onClick={() => player.send({ type: "playInOrder", items })}
      >
        <Icon name="play" />
        {common.play}
      </Button>
      <Button aria-haspopup="dialog" onClick={() => show(<FeedDialog id={series.id} />)}>
        <Icon name="feed" />
        {t.feed}
      </Button>
      {items.length > 0 && <DownloadButton list={series.id} name={series.title} items={items} />}
    </>
  );
  return (
    <>
      <HeadingFrame
        title={series.title}
        cover={<Cover artwork={series.artwork} name={series.title} size="medium" />}
        menu={seriesMenu(series)}
        buttons={buttons}
      >
        <p className="quiet">
          {facts(t.episodeCount(items.length), unheardCount > 0 && t.unheardCount(unheardCount))}
        </p>
      </HeadingFrame>
      {episodes.length > 0 ? <EpisodeList episodes={episodes} /> : <NoEpisodes />}
    </>
  );
}
