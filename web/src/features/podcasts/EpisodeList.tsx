import "./EpisodeList.css";
import type { CSSProperties } from "react";
import type { Episode } from "../../generated/swift";
import { IconButton } from "../../ui/Button";
import { facts } from "../../ui/facts";
import { day } from "../../ui/formatTime";
import { common } from "../../ui/strings";
import { useServices } from "../../ui/useServices";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { ItemCover } from "../artwork/Cover";
import { useAvailability } from "../downloads/Availability";
import { trackMenu } from "../items/menuContents";
import { Row } from "../items/Row";
import { t } from "./strings";
import { useEpisode } from "./useEpisode";

interface Props {
  episodes: Episode[];
  /** Whether each names its series. */
  isMixed?: boolean;
}

/** A tap opens an episode's page, and its button plays it. */
export function EpisodeList({ episodes, isMixed }: Props): JSX.Element {
  return (
    <VirtualList
      label={t.episodes}
      className="rows episodes"
      {...cellsOf(episodes, (episode) => ({
        key: episode.item.id,
        content: <EpisodeRow episode={episode} isMixed={isMixed} />,
      }))}
    />
  );
}

function EpisodeRow({ episode, isMixed }: { episode: Episode; isMixed?: boolean }): JSX.Element {
  const { item, publishedAt, isUndated } = episode;
  const { navigation } = useServices();
  const { isCurrent, isPlaying, isHeard, share, status, toggle } = useEpisode(item);
  const availability = useAvailability((storedLookup) => storedLookup.item(item.id));
  const action = isPlaying ? "pause" : "play";
  return (
    <Row
      className={isHeard ? "episode-heard" : undefined}
      title={item.title}
      detail={facts(!isUndated && day(publishedAt), status, isMixed && item.album)}
      leading={
        <span className="row-cover">
          <ItemCover item={item} size="small" />
        </span>
      }
      accessory={
        <IconButton
          className="episode-play"
          icon={action}
          label={common.actOn(common[action], item.title)}
          style={{ "--progress": `${share * 100}%` } as CSSProperties}
          onClick={toggle}
        />
      }
      isCurrent={isCurrent}
      availability={availability}
      menu={trackMenu(item)}
      onTap={() => navigation.go({ screen: { name: "episode", item: item.id } })}
    />
  );
}
