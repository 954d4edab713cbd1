import type { OutsideService } from "../../../generated/swift";
import type { RequestError } from "../../../platform/server/requestError";
import { count } from "../../../ui/strings/numbers";

export const english = {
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
  contact: {
    title: "Your contact",
    hint: "MusicBrainz, ListenBrainz and Wikipedia ask who runs a server, and Wikipedia allows more requests if they know. It is sent to outside services, but never to podcasts or stations.",
    address: "E-mail or web address (optional)",
    unusable: "Enter an e-mail address or a web address, such as me@example.com.",
  },
  scrobbling: {
    hint: "Send what you play to your account. The token is at listenbrainz.org/settings.",
    token: "User token",
    connect: "Connect",
    connectedAs: (account: string): string => `Your plays go to ${account}.`,
    waiting: (number: number): string => `Waiting to be sent: ${count(number, "play")}`,
    refused: "ListenBrainz no longer accepts your token. Give a new one, and the waiting plays will follow.",
    paused: (reason: string): string =>
      `ListenBrainz is not accepting your plays: “${reason}” Your token is fine. Fix this at listenbrainz.org, and the waiting plays will follow.`,
  },

  /** The server's own words name the service and the cause. */
  problem: ({ code, message }: RequestError): string | undefined =>
    code === "offline" || code === "unexpected" ? undefined : message || undefined,
};
