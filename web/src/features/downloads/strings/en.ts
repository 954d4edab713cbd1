import type { Allowance, Quality, TransferFault } from "../../../generated/swift";
import { outsideFaults, unexpected } from "../../../ui/strings/errors.en";
import { count } from "../../../ui/strings/numbers";

export const english = {
  downloadNewEpisodes: "Download new episodes",
  downloadNewEpisodesHint: "The ten newest that you have not heard, on Wi-Fi.",

  availability: { kept: "On this device", unavailable: "Not on this device" },
  download: "Download",
  downloading: "Downloading",
  downloaded: "Downloaded",
  onMobileData: "This will use mobile data",
  wifiOnly: "Wi-Fi only",
  keepUpToDate: "Keep downloaded",
  keepUpToDateHint: "Its tracks, and those that you add, download on Wi-Fi.",
  qualities: {
    source: "Source",
    kbps256: "256 kbit/s",
    kbps192: "192 kbit/s",
    kbps128: "128 kbit/s",
    kbps96: "96 kbit/s",
  } satisfies Record<Quality, string>,
  aboutSize: (size: string): string => `about ${size}`,
  removeDownload: "Remove download",
  cancelDownload: (done: number): string =>
    done > 0 ? `Cancel, and remove ${count(done, "track")}` : "Cancel download",
  downloadProgress: (left: number, percent: number): string =>
    `Downloading: ${percent}%, ${count(left, "track")} to go.`,
  lockingPauses: "Locking the phone or leaving Earshot pauses it until you are back.",
  downloadWaits: {
    offline: (left: number): string =>
      `${count(left, "track")} will download when the server can be reached.`,
    waitingForWiFi: (left: number): string => `${count(left, "track")} will download on Wi-Fi.`,
  },
  downloadFailed: (left: number, cause: string): string =>
    `Couldn’t download ${count(left, "track")}. ${cause}`,
  transferFaults: {
    offline: "The connection keeps breaking.",
    server: "The server had a problem. Its log says why.",
    missing: "A file is gone. Check that the drive is connected.",
    changed: "A file is being changed.",
    undecodable: "A file seems to be damaged.",
    damaged: "What arrives is damaged.",
    unexpected,
    ...outsideFaults,
    noRoom: "There is no room for more. Remove something under You → Storage.",
    diskFull:
      "This device is full, so nothing more can be stored. What you have is safe. Free some space to go on.",
  } satisfies Record<TransferFault, string>,
  limitReached: (limit: string): string =>
    `Downloads have filled the ${limit} that Earshot may use. Raise the limit or remove some, under You → Storage.`,
  tooManyDownloads: "A device holds 20,000 downloaded tracks, so some were left out. Remove others first.",
  storage: "Storage",
  storageUsed: (size: string, limit: string): string => `${size} of ${limit} used`,
  temporaryUsed: (size: string): string => `And ${size} of temporary files, which go within 7 days.`,
  preloading: (title: string, percent: number): string => `Fetching ahead, ${percent}%: ${title}`,
  manageStorage: "See what is stored",
  storageLimit: "Limit",
  keepPlayed: "Keep what I play",
  fetchAhead: "Fetch ahead",
  fetchAheadHint: "The next 30 minutes of the queue, for tunnels.",
  allowances: { never: "Never", wifi: "On Wi-Fi", always: "Always" } satisfies Record<Allowance, string>,
  nothingStored: "Tap ↓ on an album or a playlist, and it plays with no network.",
  storageNeedsHTTPS: "A browser keeps music only for an HTTPS address, so this one just streams.",
  storageRefused:
    "This browser does not let Earshot store anything, so it just streams. Check its privacy settings.",
  someOfTracks: (some: number, all: number): string =>
    `${some.toLocaleString("en")} of ${count(all, "track")}`,
  keptFromPlaying: "kept from playing",
  removeFromDevice: "Remove from this device",
  clearStorage: "Remove all",
  clearStorageWarning:
    "All music on this device goes, downloads too, and no playlist keeps itself downloaded. Your library and playlists stay.",
  streaming: "Streaming",
  qualityOn: { wifi: "Quality on Wi-Fi", mobile: "Quality on mobile data" },
  treatNetworkAs: "Treat networks as",
  networkAssumed: {
    wifi: "Every network, so downloads may use mobile data.",
    mobile: "Every network, so “Wi-Fi only” waits.",
  },
  networks: { wifi: "Wi-Fi", mobile: "Mobile data" },
  networkGuess: {
    wifi: "This one counts as Wi-Fi, since the server is on it too.",
    mobile: "This one counts as mobile data, since this browser can’t tell.",
  },
};
