import type { Doubt } from "../../../generated/swift";
import { count } from "../../../ui/strings/numbers";

export const english = {
  allPodcasts: "See all",
  episode: "Episode",
  episodes: "Episodes",
  episodeCount: (number: number): string => count(number, "episode"),
  unheardCount: (number: number): string => `${number.toLocaleString("en")} unheard`,
  noEpisodes: "No episodes yet",
  noEpisodesHint:
    "Subscribe to a podcast, or turn a topic, a page or a document into a talk between two hosts.",
  createPodcast: "Create a podcast",
  episodeGone: "This episode is not here",
  episodeGoneHint: "It has been deleted, is still being made, or belongs to another listener.",
  seriesGone: "This series is not here",
  seriesGoneHint:
    "It has been deleted, or belongs to another listener. A deleted one’s episodes are under Podcasts.",
  resume: "Resume",
  heard: "Heard",
  left: (length: string): string => `${length} left`,
  editScript: "Edit script",
  writtenBy: (model: string): string => `Written by the language model ${model}.`,
  writtenWithoutModel: "Written by the built-in writer, or from your own script.",
  chapters: "Chapters",
  sources: "Sources",
  transcript: "Transcript",
  showSource: "Source of this line",
  unsupported: ({ kind, terms }: Doubt): string => {
    const which = terms.length > 0 ? `: ${terms.join(", ")}` : ".";
    return {
      number: `The sources do not have these numbers${which}`,
      name: `The sources do not have these names${which}`,
      content: "The sources do not bear this out.",
      translated: "Its source is in another language, so only the numbers were checked.",
    }[kind];
  },
  feed: "Feed",
  privateFeed: "Private feed",
  feedHint: "Follow this series in another podcast app, with its transcripts and chapters.",
  feedWarning:
    "Anyone with the address can listen. Apps that fetch through their own servers, such as Pocket Casts, need one that works from the internet.",
  turnOn: "Turn on",
  revokeFeedWarning:
    "Every app that has this address will stop getting the series. A new feed gets a new address.",

  untimedTranscript: "It has no exact times, so a tap on a line does not go there.",
  subscribing: {
    title: "Subscribe to a podcast",
    address: "Feed address",
    hint: "A podcast’s page usually calls it RSS.",
    verb: "Subscribe",
    busy: "Reading…",
    more: "Import or export",
    import: "Import from OPML…",
    export: "Export as OPML",
    imported: (number: number): string =>
      number === 0 ? "No new podcasts" : `Added ${count(number, "podcast")}`,
    arriving: "Their episodes appear as each feed is read.",
    known: (number: number): string => `Subscribed already: ${number}`,
    unusable: (names: string[]): string =>
      `These have no web address, and were left out: ${names.join(", ")}`,
    playLatest: "Play latest",
    refresh: "Look for new episodes",
    checked: (time: string): string => `checked ${time}`,
    failed: "Can’t be read",
    end: "Unsubscribe",
    endWarning: "Its episodes, and your place in each, are removed.",
  },
};
