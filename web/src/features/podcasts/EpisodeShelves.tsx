import type { Item } from "../../generated/swift";
import { facts } from "../../ui/facts";
import { Icon } from "../../ui/Icon";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { ItemCover } from "../artwork/Cover";
import { useAvailability } from "../downloads/Availability";
import { Shelf } from "../home/Shelf";
import { trackMenu } from "../items/menuContents";
import { Tile } from "../items/Tile";
import { useSession, useView } from "../session/useSession";
import { useEpisode } from "./useEpisode";

const shelfLength = 20;

/** Home's episodes: those that were left part-way, and those not yet begun. */
export function EpisodeShelves(): JSX.Element {
  const { data: episodes = [] } = useQuery(useSession().podcastsAPI.episodes());
  const { unfinished, fresh } = useView("episodes");
  const tiles = (ids: string[], plays: boolean): JSX.Element[] =>
    ids.slice(0, shelfLength).flatMap((id) => {
      const item = episodes.find((episode) => episode.item.id === id)?.item;
      return item ? <EpisodeTile key={id} item={item} plays={plays} /> : [];
    });
  return (
    <>
      <Shelf name="unfinishedEpisodes" all={{ name: "podcasts" }}>
        {tiles(unfinished, true)}
      </Shelf>
      <Shelf name="newEpisodes" all={{ name: "podcasts" }}>
        {tiles(fresh, false)}
      </Shelf>
    </>
  );
}

/** A tap either `plays` it, or opens its page. */
function EpisodeTile({ item, plays }: { item: Item; plays: boolean }): JSX.Element {
  const { navigation } = useServices();
  const { isPlaying, status, toggle } = useEpisode(item);
  const availability = useAvailability((storedLookup) => storedLookup.item(item.id));
  const cover = (
    <>
      <ItemCover item={item} size="medium" />
      {plays && (
        <span className="shelf-play">
          <Icon name={isPlaying ? "pause" : "play"} />
        </span>
      )}
    </>
  );
  return (
    <Tile
      title={item.title}
      detail={facts(status, item.album)}
      cover={cover}
      availability={plays && availability === "kept" ? undefined : availability}
      menu={trackMenu(item)}
      onTap={plays ? toggle : () => navigation.go({ screen: { name: "episode", item: item.id } })}
    />
  );
}
