import type { Home } from "../../../generated/swift";
import { count } from "../../../ui/strings/numbers";

export const english = {
  shelves: {
    audiobooks: "Your audiobooks",
    unfinished: "Continue",
    recentlyAdded: "Recently added",
    recentlyPlayed: "Recently played",
    mostPlayed: "Most played",
    forgotten: "Not heard for long",
    artistMixes: "Artist mixes",
    genreMixes: "Genre mixes",
    unfinishedEpisodes: "Continue listening",
    newEpisodes: "New episodes",
    series: "Series",
    subscriptions: "Subscriptions",
    newReleases: "New releases",
    stations: "Your stations",
  } satisfies Record<keyof Home, string> & Record<string, string>,
  scrollBack: "Scroll back",
  scrollOn: "Scroll on",
  mix: "Mix",
  mixOf: (name: string): string => `${name} mix`,
  mixHint: "A new order every day",
  history: "History",
  playCount: (number: number): string => count(number, "play"),
  noHistory: "Nothing played yet",
  noHistoryHint: "A track is listed once you have heard half of it.",

  welcome: {
    pages: {
      listen: {
        title: "Your music, anywhere",
        text: "All that you own, found by any part of a name. What you play stays on the device, for tunnels.",
      },
      create: {
        title: "Turn reading into listening",
        text: "Give Create a topic, a page or a PDF, and two hosts talk it through.",
      },
      source: {
        title: "You have the last word",
        text: "Edit the script before it is spoken. Every claim links to its source, and doubtful ones are marked.",
      },
    },
    place: (page: number, all: number): string => `Page ${page} of ${all}`,
    skip: "Skip",
    next: "Continue",
    done: "Done",
  },
  seeAll: "See all",
  emptyShelf: "Nothing here yet",
  emptyShelfHint: "This list fills up as you listen.",
};
