import type { Doubt } from "../../../generated/swift";
import { count } from "../../../ui/strings/numbers";

export const english = {
  allPodcasts: "See all",
  episode: "Episode",
  episodes: "Episodes",
  episodeCount: (number: number): string => count(number, "episode"),
  unheardCount: (number: number): string => `${number.toLocaleString("en")} unplayed`,
  noEpisodes: "No episodes yet",
  noEpisodesHint: "Subscribe to a podcast, or create your own from a topic, web page or document.",
  createPodcast: "Create a podcast",
  episodeGone: "Episode not found",
  episodeGoneHint: "It was deleted, isn’t ready yet or belongs to another user.",
  seriesGone: "Series not found",
  seriesGoneHint:
    "It was deleted or belongs to another user. Episodes from deleted series are still in Podcasts.",
  resume: "Resume",
  heard: "Played",
  left: (length: string): string => `${length} left`,
  editScript: "Edit script",
  writtenBy: (model: string): string => `Written by AI (${model}).`,
  writtenWithoutModel: "Written by the built-in writer or from your own script.",
  chapters: "Chapters",
  sources: "Sources",
  transcript: "Transcript",
  showSource: "Show source",
  unsupported: ({ kind, terms }: Doubt): string => {
    const which = terms.length > 0 ? `: ${terms.join(", ")}` : ".";
    return {
      number: `Numbers not found in the sources${which}`,
      name: `Names not found in the sources${which}`,
      content: "Not supported by the sources.",
      translated: "The source is in another language, so only numbers were checked.",
    }[kind];
  },
  feed: "Feed",
  privateFeed: "Private feed",
  feedHint: "Follow this series in another podcast app, including transcripts and chapters.",
  feedWarning:
    "Anyone with this URL can listen. Some apps, such as Pocket Casts, need a URL that’s reachable from the internet.",
  turnOn: "Turn on",
  revokeFeedWarning:
    "Apps using this URL will stop receiving episodes. Turning the feed on again creates a new URL.",

  untimedTranscript: "This transcript isn’t synced to the audio.",
  subscribing: {
    title: "Subscribe to a podcast",
    address: "Feed URL",
    hint: "Look for the RSS link on the podcast’s website.",
    verb: "Subscribe",
    busy: "Subscribing…",
    more: "Import or export",
    import: "Import from OPML…",
    export: "Export as OPML",
    imported: (number: number): string =>
      number === 0 ? "No new podcasts" : `Added ${count(number, "podcast")}`,
    arriving: "Episodes will appear as each feed loads.",
    known: (number: number): string => `Already subscribed: ${number}`,
    unusable: (names: string[]): string => `Skipped (no feed URL): ${names.join(", ")}`,
    playLatest: "Play latest",
    refresh: "Check for new episodes",
    checked: (time: string): string => `checked ${time}`,
    failed: "Update failed",
    end: "Unsubscribe",
    endWarning: "This podcast’s episodes and your listening progress will be removed.",
  },
};
