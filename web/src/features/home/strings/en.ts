import type { Home } from "../../../generated/swift";
import { count } from "../../../ui/strings/numbers";

export const english = {
  shelves: {
    audiobooks: "Your audiobooks",
    unfinished: "Jump back in",
    recentlyAdded: "Recently added",
    recentlyPlayed: "Recently played",
    mostPlayed: "Most played",
    forgotten: "Rediscover",
    artistMixes: "Artist mixes",
    genreMixes: "Genre mixes",
    unfinishedEpisodes: "Continue listening",
    newEpisodes: "New episodes",
    series: "Series",
    subscriptions: "Subscriptions",
    newReleases: "New releases",
    stations: "Your stations",
  } satisfies Record<keyof Home, string> & Record<string, string>,
  scrollBack: "Scroll left",
  scrollOn: "Scroll right",
  mix: "Mix",
  mixOf: (name: string): string => `${name} mix`,
  mixHint: "Updated daily",
  history: "History",
  playCount: (number: number): string => count(number, "play"),
  noHistory: "Nothing played yet",
  noHistoryHint: "Songs appear here after you’ve played at least half.",

  welcome: {
    pages: {
      listen: {
        title: "Your music, anywhere",
        text: "Search your whole library. Songs you play are saved for offline listening.",
      },
      create: {
        title: "Create your own podcasts",
        text: "Turn a topic, web page or PDF into a conversation between two hosts.",
      },
      source: {
        title: "Review before you listen",
        text: "Edit the script before the audio is generated. Claims link to their sources, and unsupported ones are flagged.",
      },
    },
    place: (page: number, all: number): string => `Page ${page} of ${all}`,
    skip: "Skip",
    next: "Next",
    done: "Done",
  },
  seeAll: "See all",
  emptyShelf: "Nothing here yet",
  emptyShelfHint: "Play some music to see it here.",
};
