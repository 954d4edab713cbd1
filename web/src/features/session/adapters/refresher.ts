import type { Job, ServerData, User } from "../../../generated/swift";
import { canonicalJSON } from "../../../platform/canonicalJSON";
import type { Observable } from "../../../platform/observable";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import type { Server } from "../../../platform/server/server";
import type { AccountAPI } from "../../account/adapters/accountAPI";
import type { CoverCache } from "../../artwork/adapters/coverCache";
import type { DiscoverAPI } from "../../discover/adapters/discoverAPI";
import type { HomeAPI } from "../../home/adapters/homeAPI";
import type { ImportsAPI } from "../../imports/adapters/importsAPI";
import type { LibraryAPI } from "../../library/adapters/libraryAPI";
import type { Scanner } from "../../library/adapters/scanner";
import type { ListsAPI } from "../../lists/adapters/listsAPI";
import type { Marks } from "../../marks/adapters/marks";
import type { PlaylistsAPI } from "../../playlists/adapters/playlistsAPI";
import type { PodcastsAPI } from "../../podcasts/adapters/podcastsAPI";
import type { Stations } from "../../radio/adapters/stations";
import type { ServerAPI } from "../../servers/adapters/serverAPI";
import type { DraftEditors } from "../../studio/adapters/draftEditors";
import type { StudioAPI } from "../../studio/adapters/studioAPI";
import type { TidyAPI } from "../../tidy/adapters/tidyAPI";

interface Features {
  accountAPI: AccountAPI;
  catalogQueries: CatalogQueries;
  coverCache: CoverCache;
  discoverAPI: DiscoverAPI;
  draftEditors: DraftEditors;
  homeAPI: HomeAPI;
  importsAPI: ImportsAPI;
  libraryAPI: LibraryAPI;
  listsAPI: ListsAPI;
  marks: Marks;
  playlistsAPI: PlaylistsAPI;
  podcastsAPI: PodcastsAPI;
  profile: Observable<User>;
  scanner: Scanner;
  server: Server;
  serverAPI: ServerAPI;
  stations: Stations;
  studioAPI: StudioAPI;
  tidyAPI: TidyAPI;
}

/** Passes the server's news on to the features that it concerns. */
export class Refresher {
  constructor(private readonly features: Features) {}

  /** Anything may have happened while there was no event stream. */
  private catchUp(): void {
    this.features.catalogQueries.refreshAll();
    void this.features.scanner.refresh();
    this.refreshAccount();
    if (this.features.profile.get().isOwner) void this.features.tidyAPI.findFingerprinting();
    this.features.studioAPI.refresh();
    this.features.discoverAPI.refresh();
    this.features.stations.refresh();
    this.features.importsAPI.refresh();
    this.features.draftEditors.saveAll();
    this.features.coverCache.retry();
  }

  /** Reads again what the core says is out of date. */
  refresh(data: ServerData): void {
    const refreshers: Record<ServerData, () => unknown> = {
      everything: () => this.catchUp(),
      library: () => this.features.catalogQueries.refreshAll(),
      lyrics: () => this.features.libraryAPI.noteLyrics(),
      plays: () => {
        this.features.homeAPI.notePlays();
        this.noteListening();
      },
      marks: () => {
        this.features.marks.noteChange();
        this.noteListening();
      },
      playlists: () => {
        this.features.playlistsAPI.notePlaylists();
        this.features.listsAPI.noteListening();
      },
      podcasts: () => {
        this.features.podcastsAPI.notePodcasts();
        this.features.studioAPI.presets().refresh();
      },
      resumePoints: () => {
        this.features.podcastsAPI.resumePoints().invalidate();
        // It has the audiobooks that have been begun.
        this.features.homeAPI.home().invalidate();
      },
      drafts: () => this.features.studioAPI.noteDrafts(),
      voices: () => this.features.studioAPI.noteVoices(),
      discovery: () => this.features.discoverAPI.refresh(),
      stations: () => this.features.stations.favourites().invalidate(),
      imports: () => this.features.importsAPI.refresh(),
      onAir: () => this.features.stations.askSong(),
      account: () => this.refreshAccount(),
    };
    refreshers[data]();
  }

  private noteListening(): void {
    this.features.listsAPI.noteListening();
    this.features.playlistsAPI.noteListening();
  }

  private refreshAccount(): void {
    void this.readProfile();
    this.features.accountAPI.refresh();
    this.features.serverAPI.refresh();
  }

  showJob(job: Job): void {
    this.features.scanner.showJob(job);
    this.features.tidyAPI.showJob(job);
  }

  /** It is also how a device that has been revoked finds out. */
  private async readProfile(): Promise<void> {
    const { server, profile } = this.features;
    const user = await server.call("me", {}).catch(() => profile.get());
    if (canonicalJSON(user) !== canonicalJSON(profile.get())) profile.set(user);
  }
}
