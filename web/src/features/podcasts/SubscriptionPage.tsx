import "./EpisodeScreen.css";
import type { Series, Subscription } from "../../generated/swift";
import { RequestError } from "../../platform/server/requestError";
import { Button, IconButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { facts } from "../../ui/facts";
import { dayAndTime } from "../../ui/formatTime";
import { Icon } from "../../ui/Icon";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { useOverlay } from "../../ui/Overlay";
import { useAction } from "../../ui/useAction";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { Cover } from "../artwork/Cover";
import { PageProblem } from "../discover/PageProblem";
import { HeadingFrame } from "../items/Heading";
import type { MenuContents } from "../items/menuContents";
import { Tile } from "../items/Tile";
import { useSession } from "../session/useSession";
import { EpisodeList } from "./EpisodeList";
import { t } from "./strings";

function useSubscriptionMenu(series: Series): MenuContents {
  const { navigation } = useServices();
  const { subscriptions } = useSession();
  const show = useOverlay();
  const words = t.subscribing;
  const end = (): Promise<void> =>
    subscriptions.end(series).then(() => navigation.replace({ screen: { name: "podcasts" } }));
  const question = (
    <Confirmation
      title={words.end}
      detail={series.title}
      warning={words.endWarning}
      verb={words.end}
      run={end}
    />
  );
  return {
    name: series.title,
    detail: series.subscription?.address,
    cover: <Cover artwork={series.artwork} name={series.title} size="small" />,
    actions: [{ icon: "delete", label: `${words.end}…`, isDangerous: true, run: () => show(question) }],
  };
}

export function SubscriptionTile({ series }: { series: Series }): JSX.Element {
  const { navigation } = useServices();
  const { checkedAt, failure } = series.subscription ?? {};
  const words = t.subscribing;
  const status = failure ? words.failed : t.episodeCount(series.episodeCount);
  return (
    <Tile
      title={series.title}
      detail={checkedAt === undefined ? words.busy : status}
      cover={<Cover artwork={series.artwork} name={series.title} size="medium" />}
      menu={useSubscriptionMenu(series)}
      onTap={() => navigation.go({ screen: { name: "podcasts", series: series.id } })}
    />
  );
}

/** Someone else's podcast, with all of its episodes. */
export function SubscriptionPage({
  series,
  subscription,
}: {
  series: Series;
  subscription: Subscription;
}): JSX.Element {
  const { player, podcastsAPI, subscriptions } = useSession();
  const query = podcastsAPI.episodesOf(series.id);
  const latest = useQuery(query).data?.[0]?.item;
  const action = useAction();
  const { author, summary, checkedAt, failure } = subscription;
  const words = t.subscribing;
  const refresh = (): void => action.run(() => subscriptions.refresh(series));

  const buttons = (
    <>
      <Button
        tone="primary"
        disabled={!latest}
        onClick={() => latest && player.send({ type: "playList", items: [latest], index: 0 })}
      >
        <Icon name="play" />
        {words.playLatest}
      </Button>
      <IconButton icon="refresh" label={words.refresh} disabled={action.isBusy} onClick={refresh} />
    </>
  );
  return (
    <>
      <HeadingFrame
        title={series.title}
        cover={<Cover artwork={series.artwork} name={series.title} size="medium" />}
        menu={useSubscriptionMenu(series)}
        buttons={buttons}
      >
        {author && (
          <p>
            <Name className="two-lines" text={author} />
          </p>
        )}
        <p className="quiet">
          {facts(
            t.episodeCount(series.episodeCount),
            checkedAt === undefined ? words.busy : words.checked(dayAndTime(checkedAt)),
          )}
        </p>
      </HeadingFrame>
      <PageProblem
        error={action.error ?? (failure && RequestError.fromServer(failure))}
        onRetry={refresh}
        hasData
      />
      {summary && (
        <p className="subscription-summary quiet">
          <Name text={summary} />
        </p>
      )}
      <Loaded query={query} skeleton={<Skeleton className="rows episodes" count={6} />}>
        {(episodes) => <EpisodeList episodes={episodes} />}
      </Loaded>
    </>
  );
}
