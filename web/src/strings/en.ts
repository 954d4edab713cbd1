import type { RequestError } from "../adapters/server";
import type { Fault, SkipReason } from "../generated/swift";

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
  skipped: (number: number): string => `${count(number, "file")} could not be read`,
  skipReasons: {
    cannotOpen: "It can’t be opened. Check its permissions, and that its drive is connected.",
    empty: "It is empty. Copy it again.",
    damaged: "It is damaged, or is not audio. Copy it again.",
    tooSlow: "Reading it took too long. The next scan tries again.",
    needsFFmpeg: "Its format needs FFmpeg. Install that on the server.",
  } satisfies Record<SkipReason, string>,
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
