import type { SearchHitKind, SearchScope } from "../../../generated/swift";
import { count } from "../../../ui/strings/numbers";

export const english = {
  searchHint: "Artists, albums, songs, pinyin",
  deleteLast: "Delete the last character",
  nextCharacters: "What can come next",
  scopes: { all: "All", artists: "Artists", albums: "Albums", tracks: "Tracks" } satisfies Record<
    SearchScope,
    string
  >,
  searchIn: "Search in",
  hitKinds: { artist: "Artist", album: "Album", playlist: "Playlist", track: "Track" } satisfies Record<
    SearchHitKind,
    string
  >,
  resultCount: (number: number): string => count(number, "result"),
  allResults: "See all results",
  approximate: "Nothing is spelled that way. These are close.",
  noResults: "Nothing found",
  noResultsHint: "Try fewer words, or just a part of the name.",
  noStoredResultsHint: "Nothing on this device matches. Connect to search the whole library.",
  recentSearches: "Recent searches",
  forgetSearch: (text: string): string => `Remove “${text}” from recent searches`,
  forgetSearches: "Clear",
  mostPlayed: "Most played lately",
  searchIntro: "Find anything you own",
  searchIntroHint: "Type any part of a name. Pinyin and its initials find Chinese, and romaji finds kana.",

  hotSearches: "Hot on NetEase",
  searchOutside: "Search NetEase",
  outsideKinds: { tracks: "Songs", albums: "Albums" },
  topResult: "Top result",
  groups: { artist: "Artists", album: "Albums", playlist: "Playlists", track: "Tracks" },
  categories: "Composers, genres and more",
};
