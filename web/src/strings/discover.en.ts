import type { OutsideService } from "../generated/swift";
import type { RequestError } from "../platform/server/requestError";
import { count } from "./count";

export const outsideFaults = {
  withheld: "Its service does not offer it here.",
  upstream: "Its source can’t be reached, or is switched off. Try again later.",
};

/** Discover, radio and subscriptions. */
export const discover = {
  title: "Discover",
  fromYourArtists: "From your artists",
  from: (service: string): string => `From ${service}`,
  noReleases: "Nothing new",
  noReleasesHint: "The service lists no new albums just now.",
  releasesOff: "New releases are switched off",
  offHint: "Nothing is asked of an outside service until you switch it on.",
  askOwner: "The server’s owner can switch this on.",
  owned: "In library",
  ownedCount: (number: number): string =>
    number === 0 ? "none in your library" : `${number} in your library`,
  openThere: "About this album",
  clip: "Trial clip",
  withheld: "Not available",
  hotSearches: "Hot on NetEase",
  searchOutside: "Search NetEase",
  outsideKinds: { tracks: "Songs", albums: "Albums" },
  noResultsHint: "Try other words, or fewer.",

  servicesTitle: "Outside services",
  servicesHint:
    "The server asks these on your listeners’ behalf. Keys are stored encrypted, and never leave it for a device.",
  switchedOn: (names: string[]): string =>
    names.length === 0 ? "No outside service is on" : `On: ${names.join(", ")}`,
  services: {
    spotify: {
      name: "Spotify",
      purpose: "New releases",
      hint: "Needs an app of your own from developer.spotify.com.",
    },
    listenBrainz: {
      name: "ListenBrainz",
      purpose: "New releases and scrobbling",
      hint: "Needs no key. Each listener connects their own account in You.",
    },
    netEase: {
      name: "NetEase",
      purpose: "Search and play",
      hint: "Through a NetEase Cloud Music gateway that you run.",
    },
    radioBrowser: {
      name: "radio-browser",
      purpose: "Find stations",
      hint: "It is told which of its stations are played.",
    },
    lrclib: {
      name: "LRCLIB",
      purpose: "Missing lyrics",
      hint: "It is sent the names of tracks that have none.",
    },
  } satisfies Record<OutsideService, { name: string; purpose: string; hint: string }>,
  clientID: "Client id",
  clientSecret: "Client secret",
  gateway: "Gateway address",
  mirror: "Mirror (optional)",
  cookie: "Your account’s MUSIC_U cookie (optional)",
  disconnect: "Disconnect",
  scrobbling: {
    hint: "Send what you play to your account. The token is at listenbrainz.org/settings.",
    token: "User token",
    connect: "Connect",
    connectedAs: (account: string): string => `Your plays go to ${account}.`,
    waiting: (number: number): string => `Waiting to be sent: ${count(number, "play")}`,
    refused: "ListenBrainz no longer accepts your token. Give a new one, and the waiting plays will follow.",
  },

  live: "Live",
  stationCount: (number: number): string => count(number, "favourite station"),
  findStation: "Find a station",
  popularStations: "Popular stations",
  directoryOff: "The station directory is switched off",
  newStation: {
    title: "Add a station",
    address: "Address",
    hint: "Of its stream, or of a .pls or .m3u file.",
    name: "Name",
    ownName: "The station’s own",
    verb: "Add",
    busy: "Tuning in…",
  },
  startRadio: "Start radio",
  radioFrom: (name: string): string => `Endless radio from ${name}`,
  stopRadio: "Stop",

  noTranscript: "This episode has no transcript",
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

  /** The server's own words name the service and the cause. */
  problem: ({ code, message }: RequestError): string | undefined =>
    code === "offline" || code === "unexpected" ? undefined : message || undefined,
};
