import type { Episode, Item, Series } from "../../generated/swift";
import { Cover } from "../artwork/Cover";
import type { MenuContents } from "../items/menuContents";
import { t } from "./strings";

/** Those of a series, in the order in which they are played: the oldest first. */
export function itemsOf({ id }: Series, episodes: Episode[]): Item[] {
  return episodes.flatMap(({ series, item }) => (series === id ? item : [])).reverse();
}

export function seriesMenu(series: Series): MenuContents {
  return {
    name: series.title,
    detail: t.episodeCount(series.episodeCount),
    cover: <Cover artwork={series.artwork} name={series.title} size="small" />,
    items: async ({ podcastsAPI }) => itemsOf(series, await podcastsAPI.episodes().value()),
    list: series.id,
    isSpeech: true,
  };
}
