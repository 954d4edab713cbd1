import "./EpisodeScreen.css";
import { type ReactNode, useId } from "react";
import type { Episode, Item } from "../../generated/swift";
import { isRelayed } from "../../platform/itemCapabilities";
import { formatRoute } from "../../platform/navigation/routes";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { day } from "../../ui/formatTime";
import { Icon } from "../../ui/Icon";
import { LoadFailure, LoadProblem, Skeleton } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { coverOf, ItemCover } from "../artwork/Cover";
import { DownloadButton } from "../downloads/Download";
import { HeadingFrame } from "../items/Heading";
import { type MenuContents, trackMenu } from "../items/menuContents";
import { Page } from "../navigation/Page";
import { useSession } from "../session/useSession";
import { Chapters } from "./Chapters";
import { ShowNotesText } from "./ShowNotesText";
import { SourceLink } from "./SourceLink";
import { t } from "./strings";
import { TranscriptLines } from "./TranscriptLines";
import { useEpisode } from "./useEpisode";

/** An episode's page: the ways to play it, its show notes, its chapters and its transcript. */
export function EpisodeScreen({ id }: { id: string }): JSX.Element {
  const { podcastsAPI } = useSession();
  const { data, error, retry } = useQuery(podcastsAPI.episode(id));
  // The list is always on the device, but may not yet have an episode that a notification leads to.
  const listed = useQuery(podcastsAPI.episodes()).data?.find(({ item }) => item.id === id);
  const isGone = error?.code === "notFound";
  const episode = isGone ? undefined : (listed ?? data);
  return (
    <Page
      title={episode?.item.title ?? t.episode}
      titleStyle="late"
      cover={episode && coverOf(episode.item)}
      parent={{ name: "podcasts" }}
    >
      {isGone && <EmptyState icon="podcast" title={t.episodeGone} text={t.episodeGoneHint} />}
      {episode && <LoadProblem error={error} hasData onRetry={retry} />}
      {episode && <Contents episode={episode} />}
      {!episode &&
        !isGone &&
        (error ? <LoadFailure error={error} onRetry={retry} /> : <Skeleton className="rows" count={8} />)}
    </Page>
  );
}

/** What the page's own menu offers, beyond what every episode's does. */
function useEpisodeMenu(item: Item): MenuContents {
  const { navigation } = useServices();
  const { user } = useSession();
  const edit = (): void => navigation.go({ screen: { name: "create", item: item.id } });
  if (isRelayed(item) || !user.mayCreate) return trackMenu(item);
  return { ...trackMenu(item), actions: [{ icon: "edit", label: t.editScript, run: edit }] };
}

function Contents({ episode }: { episode: Episode }): JSX.Element {
  const { item, series, summary, model, publishedAt, isUndated } = episode;
  const { isPlaying, share, status, toggle } = useEpisode(item);
  const label = share > 0 ? t.resume : common.play;
  const buttons = (
    <>
      <Button tone="primary" onClick={toggle}>
        <Icon name={isPlaying ? "pause" : "play"} />
        {isPlaying ? common.pause : label}
      </Button>
      <DownloadButton list={item.id} name={item.title} items={[item]} />
    </>
  );
  return (
    <>
      <HeadingFrame
        title={item.title}
        cover={<ItemCover item={item} size="medium" />}
        menu={useEpisodeMenu(item)}
        buttons={buttons}
      >
        {series && (
          <p>
            <a className="heading-link" href={formatRoute({ screen: { name: "podcasts", series } })}>
              <Name text={item.album} />
            </a>
          </p>
        )}
        <p className="quiet">
          <Name text={facts(item.artist, !isUndated && day(publishedAt), status)} />
        </p>
      </HeadingFrame>
      <div className="episode-notes">
        {isRelayed(item) ? (
          <ShowNotesText id={item.id} />
        ) : (
          <div>
            {summary && <Name className="episode-summary" text={summary} />}
            <p className="quiet">{model ? t.writtenBy(model) : t.writtenWithoutModel}</p>
          </div>
        )}
        <Notes item={item} />
      </div>
    </>
  );
}

function Notes({ item }: { item: Item }): JSX.Element {
  const { data: transcript, error, retry } = useQuery(useSession().podcastsAPI.transcript(item));
  if (!transcript) {
    if (error && isRelayed(item)) return <RequestProblem error={error} onRetry={retry} />;
    return error ? <LoadFailure error={error} onRetry={retry} /> : <Skeleton className="rows" count={4} />;
  }
  const { chapters, sources, lines } = transcript;
  return (
    <>
      {chapters.length > 0 && (
        <Part title={t.chapters}>
          <Chapters item={item} chapters={chapters} />
        </Part>
      )}
      {sources.length > 0 && (
        <Part title={t.sources}>
          <ol>
            {[...sources.entries()].map(([place, source]) => (
              <li key={place}>
                <SourceLink source={source} />
              </li>
            ))}
          </ol>
        </Part>
      )}
      {lines.length > 0 && (
        <Part title={t.transcript}>
          {!lines.some(({ isExact }) => isExact) && <p className="quiet">{t.untimedTranscript}</p>}
          <TranscriptLines item={item} transcript={transcript} />
        </Part>
      )}
    </>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): JSX.Element {
  const titleID = useId();
  return (
    <section aria-labelledby={titleID}>
      <h3 id={titleID}>{title}</h3>
      {children}
    </section>
  );
}
