import type { OutsideService } from "../../../generated/swift";
import { count } from "../../../ui/strings/numbers";

export const english = {
  title: "Discover",
  fromYourArtists: "From your artists",
  from: (service: string): string => `From ${service}`,
  noReleases: "No new releases",
  noReleasesHint: "Check back later for new albums.",
  releasesOff: "New releases are turned off",
  offHint: "Earshot only contacts external services that you turn on.",
  askOwner: "Ask the server owner to turn this on.",
  owned: "In library",
  ownedCount: (number: number): string =>
    number === 0 ? "none in your library" : `${number} in your library`,
  openThere: "About this album",
  noResultsHint: "Try different or fewer keywords.",

  servicesTitle: "External services",
  servicesHint:
    "The server connects to these services for all users. Keys are stored encrypted and are never sent to devices.",
  services: {
    spotify: {
      name: "Spotify",
      purpose: "New releases",
      hint: "Requires your own app from developer.spotify.com.",
    },
    listenBrainz: {
      name: "ListenBrainz",
      purpose: "New releases and scrobbling",
      hint: "No key required. Each user connects their own account in You → Scrobbling.",
    },
    lastFM: {
      name: "Last.fm",
      purpose: "Scrobbling and biographies",
      hint: "Requires your own API key from last.fm/api/account/create. Last.fm sees which artists you look at.",
    },
    netEase: {
      name: "NetEase",
      purpose: "Search and play",
      hint: "Requires your own NetEase Cloud Music gateway.",
    },
    radioBrowser: {
      name: "radio-browser",
      purpose: "Station directory",
      hint: "Reports which of its stations you play.",
    },
    lrclib: {
      name: "LRCLIB",
      purpose: "Missing lyrics",
      hint: "Sends the names of songs without lyrics to LRCLIB.",
    },
  } satisfies Record<OutsideService, { name: string; purpose: string; hint: string }>,
  clientID: "Client ID",
  clientSecret: "Client secret",
  apiKey: "API key",
  sharedSecret: "Shared secret",
  gateway: "Gateway URL",
  mirror: "Mirror (optional)",
  cookie: "MUSIC_U cookie (optional)",
  disconnect: "Disconnect",
  contact: {
    title: "Contact details",
    hint: "MusicBrainz, ListenBrainz and Wikipedia ask for a contact for each server, and Wikipedia allows more requests with one. It’s sent to external services, but never to podcasts or radio stations.",
    address: "Email or website (optional)",
    unusable: "Enter a URL or an email address, such as me@example.com.",
  },
  scrobbling: {
    hint: "Scrobble your plays to ListenBrainz. Find your token at listenbrainz.org/settings.",
    token: "User token",
    connect: "Connect",
    connectedAs: (account: string): string => `Scrobbling as ${account}.`,
    waiting: (number: number): string => `${count(number, "play")} waiting to be sent`,
    refused: "Your ListenBrainz token is no longer valid. Enter a new one to send your pending plays.",
    paused: (reason: string): string =>
      `ListenBrainz isn’t accepting your plays: “${reason}” Your token is valid. Fix this at listenbrainz.org to send your pending plays.`,
  },
  lastFM: {
    hint: "Scrobble your plays to your Last.fm account.",
    approvalHint: "Open Last.fm and allow access, then come back here.",
    open: "Open Last.fm",
    finish: "Finish connecting",
    refused:
      "Earshot no longer has access to your Last.fm account. Connect again to send your pending plays.",
    paused: (reason: string): string =>
      `Last.fm isn’t accepting your plays: “${reason}” They’re saved, and Earshot will try again later.`,
  },
  biography: {
    title: "About",
    more: "More",
    less: "Less",
    credit: "From Last.fm (CC BY-SA)",
  },
};
