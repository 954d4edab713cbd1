import type { ImportFormat, ImportState } from "../../../generated/swift";
import { count } from "../../../ui/strings/numbers";

const formats: Record<ImportFormat, string> = {
  navidrome: "Navidrome",
  iTunes: "iTunes or Apple Music",
  spotify: "Spotify",
  exportify: "Exportify",
  lastFM: "Last.fm",
  listenBrainz: "ListenBrainz",
  songList: "Song list",
  netEase: "NetEase",
  earshot: "Earshot",
  openSubsonic: "OpenSubsonic",
  fileTags: "File tags",
};

const states: Record<ImportState, string> = {
  reading: "Reading…",
  matching: "Matching with your library…",
  ready: "Ready to import",
  importing: "Importing…",
  done: "Imported",
  undoing: "Removing…",
  failed: "Couldn’t import",
};

const fileSources =
  "Use files from Navidrome, iTunes, Apple Music, Spotify, Last.fm, ListenBrainz or Earshot.";

const number = (value: number): string => value.toLocaleString("en");

export const english = {
  title: "Import",
  introduction:
    "Bring your plays, favourites, ratings and playlists from another app. You see a preview first, and can undo any import.",
  formats,
  states,
  number,
  listSeparator: ", ",
  preview: "Preview",
  yourImports: "Your imports",
  files: {
    choose: "Choose files",
    hint: fileSources,
    desktopHint: `Or drop them here. ${fileSources}`,
    drop: "Drop to import",
    waitToDrop: "Wait for the current upload to finish",
    uploading: "Uploading",
    sent: (sent: string, size: string): string => `${sent} of ${size}`,
    tooMany: (limit: number): string =>
      `An import can have at most ${limit} files. Zip them, or choose fewer.`,
    tooLarge: (name: string, gigabytes: number): string =>
      `${name} is larger than ${gigabytes} GB. Zip it, or import it in parts.`,
    unreadable: (name: string): string =>
      `Couldn’t read ${name}. If it’s a folder, zip it or choose the files in it.`,
  },
  paste: {
    title: "Song list or link",
    summary: "From NetEase, QQ Music or anywhere else",
    open: "Paste",
    text: "Songs or link",
    example: "Dreams - Fleetwood Mac\n晴天 - 周杰伦",
    textHint: "One “title - artist” on each line, or a link to a NetEase playlist.",
    name: "Playlist name",
    nameHint: "A linked playlist keeps its own name.",
  },
  server: {
    title: "Another music server",
    summary: "Any OpenSubsonic server",
    open: "Connect",
    address: "Server address",
    username: "Username",
    password: "Password",
    passwordHint: "Used for this import only, and never saved.",
    connecting: "Connecting…",
  },
  fileTags: {
    title: "Ratings in your music files",
    ratings: (value: number): string => count(value, "rating"),
    playCounts: (value: number): string => count(value, "play count"),
  },
  helpTitle: "How to get your data",
  help: {
    navidrome: {
      name: "Navidrome",
      steps: [
        "Stop Navidrome, then choose navidrome.db from its data folder. If navidrome.db-wal is there, choose both.",
        "The database has every user’s data. To import only your own, you can connect to the server instead.",
      ],
    },
    iTunes: {
      name: "iTunes and Apple Music",
      steps: [
        "In iTunes or Music on a Mac, choose File > Library > Export Library, then import the XML file.",
      ],
    },
    spotify: {
      name: "Spotify",
      steps: [
        "For your plays, request “Extended streaming history” at spotify.com/account/privacy. Import the zip file that Spotify sends, or the JSON files in it.",
        "For playlists, export them with Exportify and import the CSV files.",
      ],
    },
    lastFM: {
      name: "Last.fm",
      steps: [
        "Save your scrobbles as CSV or JSON with an export tool, such as lastfm-to-csv, and import the file.",
      ],
    },
    listenBrainz: {
      name: "ListenBrainz",
      steps: ["Request an export at listenbrainz.org/settings/export, and import the zip file."],
    },
    netEase: {
      name: "NetEase and QQ Music",
      steps: [
        "Copy a playlist’s songs as “title - artist” lines, then choose Paste above.",
        "You can also paste the link to a NetEase playlist, if the server owner has turned on NetEase.",
      ],
    },
    earshot: {
      name: "Another Earshot server",
      steps: ["Run “earshot export” on that server, zip the folder that it writes, and import the zip file."],
    },
  },
  songsRead: (value: number): string => count(value, "song"),
  confirm: "Import",
  discard: "Discard",
  nothingNew: "There’s nothing new to import.",
  willRetry: "Earshot will try again automatically.",
  undo: {
    button: "Undo import",
    stop: "Stop and undo",
    question: "Undo this import?",
    warning:
      "This removes everything that the import added, and its list of missing music. Your music files aren’t changed.",
  },
  removed: "Import removed",
  gone: "Import not found",
  goneHint: "It was undone or discarded.",
  showImports: "Show your imports",
  users: {
    title: "Users",
    ownerHint: "Choose the Earshot user who gets each account’s data.",
    listenerHint: "Choose which account is yours. Only the server owner can import for other users.",
    unnamed: "Unnamed account",
    leaveOut: "Don’t import",
    nobody: "Choose who gets the data.",
  },
  matches: {
    title: "Songs, albums and artists",
    matched: "Found in your library",
    doubtful: "To review",
    reviewLater: "You can check these after importing.",
    reviewNow: "Check these possible matches.",
    waitingHint: "Added when you get the music.",
  },
  changes: {
    toAdd: (user: string | undefined): string => (user ? `Will be added for ${user}` : "Will be added"),
    added: (user: string | undefined): string => (user ? `Added for ${user}` : "Added"),
    from: (account: string): string => `From the account “${account}”`,
    none: "Nothing new.",
    noneYet: "Nothing yet.",
    kinds: {
      plays: "Plays",
      streamedScrobbles: "Scrobbles identified as Spotify plays",
      playCounts: "Songs with play counts",
      favourites: "Favourites",
      ratings: "Ratings",
      playlists: "Playlists",
      playlistEntries: "Songs in playlists",
      bookmarks: "Bookmarks",
      stations: "Radio stations",
      episodes: "Episodes",
      datesAdded: "Dates added",
    },
  },
  leftOut: {
    title: "Left out",
    known: "Already in Earshot, or newer there",
    pastLimit: "Over the limit for favourites, playlists, bookmarks or stations",
    shortPlays: "Plays shorter than 30 seconds",
    undatedPlays: "Plays without a valid date",
    otherRecords: "Podcasts, videos and other records",
    unreadFiles: "Files in an unknown format",
    fixedPlaylists: "The rules of these smart playlists, which become ordinary playlists",
  },
  untitled: "Untitled",
  subjects: { album: "Album", artist: "Artist" },
  playCount: (value: number): string => count(value, "play"),
  review: {
    title: "Review matches",
    hint: "Accept the right match from your library, or choose “None of these” to wait until you add that music. You can accept at once all items whose only match has the same title.",
    count: (value: number): string => `${number(value)} to review`,
    remaining: (value: number): string => `${number(value)} left`,
    accept: "Accept",
    none: "None of these",
    acceptSingles: (value: number): string => `Accept ${count(value, "single match", "single matches")}`,
    empty: "Nothing to review",
    emptyHint: "Every match has been decided.",
    notYet: "Not imported yet",
    notYetHint: "You can review matches after you confirm the import.",
  },
  waiting: {
    title: "Waiting for music",
    hint: (value: number): string =>
      `Your library is missing ${count(value, "item")} from this import. When you add the music, its plays, ratings and places in playlists are added too.`,
    empty: "Nothing is waiting",
    emptyHint: "Music from this import that your library doesn’t have appears here.",
  },
};
