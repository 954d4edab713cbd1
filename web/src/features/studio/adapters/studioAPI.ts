import type {
  Draft,
  DraftEdit,
  DraftStatus,
  ModelList,
  NewEpisode,
  Preset,
  ServiceTrial,
  StudioSettings,
  StudioSummary,
  TrialResult,
  Voice,
} from "../../../generated/swift";
import { base64Of } from "../../../platform/browser/files";
import type { Query } from "../../../platform/server/query";
import { QueryCache } from "../../../platform/server/queryCache";
import { RequestError } from "../../../platform/server/requestError";
import type { Server } from "../../../platform/server/server";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import type { PodcastsAPI } from "../../podcasts/adapters/podcastsAPI";

const draftsPrefix = "drafts/";
/** For a part of a file on a slow link, and for a model that must first be loaded. */
const longTimeout = 180_000;

/** The server's studio: what it has, as queries that the screens watch, and what it can be asked to do. */
export class StudioAPI {
  private readonly queries: QueryCache;

  constructor(
    private readonly server: Server,
    store: KeyValueStore,
    private readonly podcastsAPI: PodcastsAPI,
  ) {
    this.queries = new QueryCache(server, store, "studio");
  }

  summary(): Query<StudioSummary> {
    return this.queries.get("summary", () => this.server.call("studio", {}));
  }

  drafts(): Query<DraftStatus[]> {
    return this.queries.get(`${draftsPrefix}all`, () => this.server.call("drafts", {}));
  }

  draft(draft: string): Query<Draft> {
    return this.queries.get(`${draftsPrefix}one/${draft}`, () => this.server.call("draft", { draft }));
  }

  voices(): Query<Voice[]> {
    return this.queries.get("voices", () => this.server.call("voices", {}));
  }

  presets(): Query<Preset[]> {
    return this.queries.get("presets", () => this.server.call("presets", {}));
  }

  settings(): Query<StudioSettings> {
    return this.queries.get("settings", () => this.server.call("studioSettings", {}));
  }

  async upload(upload: string, offset: number, part: Blob): Promise<void> {
    const body = { offset, base64: await base64Of(part) };
    await this.server.call("upload", { upload }, body, { timeout: longTimeout });
  }

  async start(episode: NewEpisode): Promise<DraftStatus> {
    const status = await this.server.call("startEpisode", {}, episode, { timeout: longTimeout });
    this.drafts().invalidate();
    return status;
  }

  edit(draft: string, edit: DraftEdit): Promise<Draft> {
    return this.show(draft, this.server.call("editDraft", { draft }, edit));
  }

  approve({ status: { id: draft }, revision }: Draft): Promise<Draft> {
    return this.show(draft, this.server.call("approveDraft", { draft }, { revision }));
  }

  rewrite(draft: string, section: string): Promise<Draft> {
    return this.show(draft, this.server.call("rewriteSection", { draft, section }));
  }

  cancel(draft: string): Promise<Draft> {
    return this.show(draft, this.server.call("cancelDraft", { draft }));
  }

  resume(draft: string, usesBuiltInWriter?: boolean): Promise<Draft> {
    return this.show(draft, this.server.call("resumeDraft", { draft }, { usesBuiltInWriter }));
  }

  revert(draft: string): Promise<Draft> {
    return this.show(draft, this.server.call("revertDraft", { draft }));
  }

  async delete(draft: string): Promise<void> {
    await this.server.call("deleteDraft", { draft });
    this.drafts().invalidate();
    this.podcastsAPI.notePodcasts();
  }

  async install({ id: voice }: Voice): Promise<void> {
    await this.server.call("installVoice", { voice });
    this.voices().refresh();
  }

  async savePreset(preset: Preset): Promise<void> {
    await this.server.call("savePreset", {}, preset);
    this.presets().refresh();
  }

  async deletePreset({ id: series }: Preset): Promise<void> {
    await this.server.call("deletePreset", { series });
    this.presets().refresh();
  }

  async createShareToken(): Promise<string> {
    const { token } = await this.server.call("createShareToken", {});
    this.summary().refresh();
    return token;
  }

  async revokeShareToken(): Promise<void> {
    await this.server.call("revokeShareToken", {});
    this.summary().refresh();
  }

  async redeem(code: string): Promise<void> {
    await this.server.call("redeemCredits", {}, { code });
    this.summary().refresh();
  }

  async createCreditCode(credits: number): Promise<string> {
    return (await this.server.call("createCreditCode", {}, { credits })).code;
  }

  async saveSettings(settings: StudioSettings): Promise<void> {
    this.settings().put(await this.server.call("saveStudioSettings", {}, settings));
    this.summary().refresh();
  }

  serviceModels(trial: ServiceTrial): Promise<ModelList> {
    return this.server.call("serviceModels", {}, trial);
  }

  tryService(trial: ServiceTrial): Promise<TrialResult> {
    return this.server.call("tryService", {}, trial, { timeout: longTimeout });
  }

  /** The summary follows both the balance, which drafts change, and the settings, which come with the voices. */
  noteDrafts(): void {
    this.queries.refresh(draftsPrefix);
    this.summary().invalidate();
  }

  noteVoices(): void {
    this.voices().refresh();
    this.summary().invalidate();
  }

  /** Catches up on whatever happened while no events arrived. */
  refresh(): void {
    this.queries.refresh();
  }

  /** Shows the draft as a request has left it or, if it was not as expected, as it is now. */
  private async show(id: string, reply: Promise<Draft>): Promise<Draft> {
    try {
      const draft = await reply;
      this.draft(id).put(draft);
      return draft;
    } catch (error) {
      if (RequestError.from(error).code === "draftChanged") {
        this.draft(id).put(await this.server.call("draft", { draft: id }));
      }
      throw error;
    }
  }
}
