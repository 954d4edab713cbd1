import type { RequestError } from "../adapters/server";
import type { Fault, Region, SearchHitKind, SearchScope, SkipReason } from "../generated/swift";

function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export const english = {
  languageTag: "en",
  cannotStart: "Earshot could not start",
  cannotStartHint: "Check the connection and reload. If that does not help, update this browser.",
  tryAgain: "Try again",
  loading: "Loading",
  offline: "Can’t reach the server. Showing what is saved on this device.",

  mainNavigation: "Main",
  tabs: { library: "Listen", create: "Create", you: "You" },

  signIn: "Sign in",
  signInHint: "Sign in to hear your music.",
  username: "Username",
  password: "Password",
  passwordHint: "At least 8 characters.",
  showPassword: "Show what is typed",
  setUp: "Welcome to Earshot",
  setUpHint: "Choose a name and a password. You will be this server’s owner.",
  createAccount: "Create account",
  unclaimed:
    "Nobody owns this server yet. Open the link, or scan the QR code, that it printed when it started.",

  library: "Library",
  artists: "Artists",
  albums: "Albums",
  artistKinds: { various: "Various Artists", unknown: "Unknown Artist" },
  artistCount: (number: number): string => count(number, "artist"),
  albumCount: (number: number): string => count(number, "album"),
  trackCount: (number: number): string => count(number, "track"),
  minutes: (number: number): string =>
    number < 60 ? `${number} min` : `${Math.floor(number / 60)} h ${number % 60} min`,
  disc: (number: number): string => `Disc ${number}`,
  playAlbum: "Play album",
  earlierArtists: "Earlier artists",
  laterArtists: "Later artists",
  emptyLibrary: "No music yet",
  emptyLibraryHint: "Put some in the server’s music folder, then scan again.",
  firstScan: "Looking through your music",
  firstScanHint: "Albums appear here as they are found.",

  guestArtist: "Guest",
  appearsOn: "Guest",
  region: "Region",
  letter: "Letter",
  allRegions: "All",
  allLetters: "A–Z",
  regions: {
    china: "China",
    japan: "Japan",
    korea: "Korea",
    western: "Western",
    other: "Other",
  } satisfies Record<Region, string>,
  noArtistsHere: "No artists here",
  noArtistsHereHint: "Choose another region or letter.",
  editFiling: "Correct the region or letter",
  filedUnder: (region: string, letter: string): string => `Filed under ${region}, ${letter}`,
  automatic: "Automatic",
  sortName: "Sort name",
  sortNameHint: "Its first letter decides the place in A–Z. Leave it empty to go by the name.",
  save: "Save",
  saved: "Saved",
  cancel: "Cancel",
  refresh: "Refresh the library",
  upToDate: "The library is up to date",
  playlists: "Playlists",
  playPlaylist: "Play playlist",
  noPlaylists: "No playlists yet",
  noPlaylistsHint: "Each .m3u or .m3u8 file among your music becomes one.",
  playlistGone: "This playlist is gone",
  playlistGoneHint: "Its file, or all of its music, is no longer in the library.",
  absentTracks: (number: number): string => `${number.toLocaleString("en")} not in the library`,
  back: "Back",

  search: "Search",
  searchHint: "Artists, albums, songs, pinyin",
  deleteLast: "Delete the last character",
  nextCharacters: "What can come next",
  space: "Space",
  scopes: { all: "All", artists: "Artists", albums: "Albums", tracks: "Tracks" } satisfies Record<
    SearchScope,
    string
  >,
  searchIn: "Search in",
  hitKinds: { artist: "Artist", album: "Album", playlist: "Playlist", track: "Track" } satisfies Record<
    SearchHitKind,
    string
  >,
  results: "Results",
  resultCount: (number: number): string => count(number, "result"),
  allResults: "See all results",
  approximate: "Nothing is spelled that way. These are close.",
  noResults: "Nothing found",
  noResultsHint: "Try fewer words, or just a part of the name.",
  recentSearches: "Recent searches",
  forgetSearch: (text: string): string => `Remove “${text}” from recent searches`,
  forgetSearches: "Clear",
  mostPlayed: "Most played lately",
  searchIntro: "Find anything you own",
  searchIntroHint: "Type any part of a name. Pinyin and its initials find Chinese, and romaji finds kana.",

  nowPlaying: "Now playing",
  openPlayer: "Open the player",
  closePlayer: "Close the player",
  play: "Play",
  pause: "Pause",
  next: "Next",
  previous: "Previous",
  position: "Position",
  positionOf: (position: string, length: string): string => `${position} of ${length}`,
  upNext: "Up next",
  nothingNext: "When you play a track, the rest of its album waits here.",
  endOfQueue: "This is the last track.",
  andMore: (number: number): string => `and ${number.toLocaleString("en")} more`,
  cannotPlay: (title: string, cause: string): string => `Couldn’t play “${title}”. ${cause}`,
  faults: {
    offline: "The server can’t be reached. Check the connection, then press Play.",
    server: "The server had a problem. Its log says why.",
    missing: "Its file is gone. Check that the drive is connected.",
    changed: "Its file is being changed. Try again in a moment.",
    undecodable: "Its file seems to be damaged.",
  } satisfies Record<Fault, string>,

  createTitle: "Nothing to create yet",
  createHint: "This version plays your music. Podcasts made from your own sources will start here.",

  owner: "Owner",
  listener: "Listener",
  signOut: "Sign out",
  scanning: "Scanning",
  scanProgress: (done: number, total: number): string =>
    `${done.toLocaleString("en")} of ${total.toLocaleString("en")}`,
  scanNow: "Scan for changes",
  stopScan: "Stop",
  scanStarted: "Scan started",
  scanFailed: (cause: string): string => `The last scan failed: ${cause}.`,
  skipped: (number: number): string => `${count(number, "file")} could not be used`,
  skipReasons: {
    cannotOpen: "It can’t be opened. Check its permissions, and that its drive is connected.",
    empty: "It is empty. Copy it again.",
    damaged: "It is damaged, or is not what its name says. Copy it again.",
    tooSlow: "Reading it took too long. The next scan tries again.",
    needsFFmpeg: "Its format needs FFmpeg. Install that on the server.",
    tooLarge: "It is too large. Split it into smaller files.",
    stillCopying: "It is still being copied, and will be read once it is whole.",
    badCueSheet: "This cue sheet has a fault, so some tracks may be missing. Correct it in a text editor.",
    noKnownTracks: "None of this playlist’s music is in the library. Check the paths in it.",
  } satisfies Record<SkipReason, string>,
  otherApps: "Other apps",
  otherAppsHint:
    "Any Subsonic or OpenSubsonic app can play this library. Give each one a password of its own.",
  appName: "Name of the app",
  createAppPassword: "Make password",
  appPassword: "Password",
  appPasswordHint: (app: string): string => `Type this into ${app} now. It is not shown again.`,
  copy: (what: string): string => `Copy: ${what}`,
  copied: "Copied",
  revoke: "Revoke",
  revokeNamed: (name: string): string => `Revoke ${name}`,
  revokeWarning: "The app that uses it will be signed out.",
  revoked: "Revoked",
  server: "Server",
  address: "Address",
  version: "Version",
  insecure:
    "This address is plain HTTP. Music plays, but opening the app with no connection, and in most browsers installing it, need HTTPS. A reverse proxy in front of the server can add that.",

  error: (error: RequestError): string => {
    switch (error.code) {
      case "offline":
        return "Can’t reach the server. Check the connection, and that the server is running.";
      case "tooManyAttempts":
        return `Too many attempts. Try again in ${count(error.retryAfterMinutes, "minute")}.`;
      default:
        return error.message;
    }
  },
};

export type Strings = typeof english;
