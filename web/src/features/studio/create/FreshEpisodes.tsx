import "./Lists.css";
import { isRelayed } from "../../../platform/itemCapabilities";
import { Button } from "../../../ui/Button";
import { useQuery } from "../../../ui/useQuery";
import { useServices } from "../../../ui/useServices";
import { EpisodeList } from "../../podcasts/EpisodeList";
import { t as podcastsStrings } from "../../podcasts/strings";
import { useSession, useView } from "../../session/useSession";
import { t as draftStrings } from "../draft/strings";

const shownCount = 3;

/** Where an episode turns up when it leaves the list of those in the making, until it is played. */
export function FreshEpisodes(): JSX.Element | null {
  const { navigation } = useServices();
  const { data: all = [] } = useQuery(useSession().podcastsAPI.episodes());
  const fresh = new Set(useView("episodes").fresh);
  const episodes = all.filter(({ item }) => fresh.has(item.id) && !isRelayed(item)).slice(0, shownCount);
  if (episodes.length === 0) return null;
  return (
    <section className="create-list" aria-label={draftStrings.ready}>
      <header>
        <h2>{draftStrings.ready}</h2>
        <Button tone="bare" onClick={() => navigation.go({ screen: { name: "podcasts" } })}>
          {podcastsStrings.allPodcasts}
        </Button>
      </header>
      <EpisodeList episodes={episodes} isMixed />
    </section>
  );
}
