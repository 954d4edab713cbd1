import type { SearchHitKind, SearchScope } from "../../../generated/swift";
import { count } from "../../../ui/strings/numbers";

export const english = {
  searchHint: "Artists, albums, songs, pinyin",
  deleteLast: "Delete last character",
  nextCharacters: "Suggested characters",
  scopes: { all: "All", artists: "Artists", albums: "Albums", tracks: "Songs" } satisfies Record<
    SearchScope,
    string
  >,
  searchIn: "Search in",
  hitKinds: { artist: "Artist", album: "Album", playlist: "Playlist", track: "Song" } satisfies Record<
    SearchHitKind,
    string
  >,
  resultCount: (number: number): string => count(number, "result"),
  allResults: "See all results",
  approximate: "No exact matches. Showing similar results.",
  noResults: "No results",
  noResultsHint: "Check the spelling, or try fewer words.",
  noStoredResultsHint: "No matches on this device. Connect to the server to search your whole library.",
  recentSearches: "Recent searches",
  forgetSearch: (text: string): string => `Remove “${text}” from recent searches`,
  forgetSearches: "Clear",
  mostPlayed: "On repeat",
  searchIntro: "Search your library",
  searchIntroHint: "Type any part of a name. You can also use pinyin, pinyin initials or romaji.",

  hotSearches: "Trending on NetEase",
  searchOutside: "Search NetEase",
  outsideKinds: { tracks: "Songs", albums: "Albums" },
  topResult: "Top result",
  groups: { artist: "Artists", album: "Albums", playlist: "Playlists", track: "Songs" },
  categories: "Composers, genres and more",
};
