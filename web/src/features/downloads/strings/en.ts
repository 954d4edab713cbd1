import type { Allowance, Quality, TransferFault } from "../../../generated/swift";
import { outsideFaults, unexpected } from "../../../ui/strings/errors.en";
import { count } from "../../../ui/strings/numbers";

export const english = {
  downloadNewEpisodes: "Download new episodes",
  downloadNewEpisodesHint: "Downloads your 10 latest unplayed episodes on Wi-Fi.",

  availability: { kept: "On this device", unavailable: "Not on this device" },
  download: "Download",
  downloading: "Downloading",
  downloaded: "Downloaded",
  onMobileData: "This will use mobile data",
  wifiOnly: "Wi-Fi only",
  keepUpToDate: "Download automatically",
  keepUpToDateHint: "Downloads this playlist on Wi-Fi, including songs you add later.",
  qualities: {
    source: "Original",
    kbps256: "256 kbit/s",
    kbps192: "192 kbit/s",
    kbps128: "128 kbit/s",
    kbps96: "96 kbit/s",
  } satisfies Record<Quality, string>,
  aboutSize: (size: string): string => `about ${size}`,
  removeDownload: "Remove download",
  cancelDownload: (done: number): string =>
    done > 0 ? `Cancel and remove ${count(done, "song")}` : "Cancel download",
  downloadProgress: (left: number, percent: number): string =>
    `Downloading: ${percent}%, ${count(left, "song")} left.`,
  lockingPauses: "Downloads pause when you lock your phone or leave Earshot.",
  downloadWaits: {
    offline: (left: number): string => `${count(left, "song")} will download when you’re back online.`,
    waitingForWiFi: (left: number): string => `${count(left, "song")} will download on Wi-Fi.`,
  },
  downloadFailed: (left: number, cause: string): string =>
    `Couldn’t download ${count(left, "song")}. ${cause}`,
  transferFaults: {
    offline: "The connection keeps dropping. Check your network and try again.",
    server: "Something went wrong on the server. Check the server log for details.",
    missing: "A file is missing. Check that the drive is connected.",
    changed: "A file is being modified. Try again in a moment.",
    undecodable: "A file appears to be damaged. Replace it on the server.",
    damaged: "The download was corrupted. Try again.",
    unexpected,
    ...outsideFaults,
    noRoom: "Not enough space. Remove some downloads in You → Storage.",
    diskFull: "This device is full. Free up space to continue. Your existing downloads aren’t affected.",
  } satisfies Record<TransferFault, string>,
  limitReached: (limit: string): string =>
    `You’ve reached your ${limit} storage limit. Raise the limit or remove downloads in You → Storage.`,
  tooManyDownloads:
    "Some songs weren’t downloaded because the limit is 20,000 per device. Remove some downloads first.",
  storageUsed: (size: string, limit: string): string => `${size} of ${limit} used`,
  temporaryUsed: (size: string): string => `Temporary files: ${size}`,
  preloading: (title: string, percent: number): string => `Preloading ${percent}%: ${title}`,
  manageStorage: "Manage storage",
  storageLimit: "Storage limit",
  keepPlayed: "Save played songs",
  fetchAhead: "Preload queue",
  fetchAheadHint: "Loads the next 30 minutes in case you lose signal.",
  allowances: { never: "Never", wifi: "On Wi-Fi", always: "Always" } satisfies Record<Allowance, string>,
  nothingStored: "Tap ↓ on an album or playlist to listen offline.",
  storageNeedsHTTPS: "Downloads require HTTPS. You can still stream music.",
  storageRefused:
    "Downloads are unavailable because this browser blocks storage. Check its privacy settings.",
  someOfTracks: (some: number, all: number): string =>
    `${some.toLocaleString("en")} of ${count(all, "song")}`,
  keptFromPlaying: "saved automatically",
  removeFromDevice: "Remove from this device",
  clearStorage: "Remove all",
  clearStorageWarning:
    "All downloaded and saved music will be removed from this device, and automatic playlist downloads will be turned off. Your library and playlists aren’t affected.",
  streaming: "Streaming",
  qualityOn: { wifi: "Wi-Fi quality", mobile: "Mobile data quality" },
  treatNetworkAs: "Network type",
  networkAssumed: {
    wifi: "All networks count as Wi-Fi. Downloads may use mobile data.",
    mobile: "All networks count as mobile data. Wi-Fi only downloads won’t start.",
  },
  networks: { wifi: "Wi-Fi", mobile: "Mobile data" },
  networkGuess: {
    wifi: "Using Wi-Fi settings: the server is on your network.",
    mobile: "Using mobile data settings: this browser can’t detect the network type.",
  },
};
