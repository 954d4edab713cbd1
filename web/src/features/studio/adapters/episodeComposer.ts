import {
  type DraftStatus,
  documentByteLimit,
  type NewEpisode,
  type Preset,
  type Recipe,
  type TypedEpisodeInput,
} from "../../../generated/swift";
import type { CoreDriver } from "../../../platform/core/coreDriver";
import { newID } from "../../../platform/ids";
import type { Navigation } from "../../../platform/navigation/navigation";
import { Observable } from "../../../platform/observable";
import { RequestError } from "../../../platform/server/requestError";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import { PersistedValue } from "../../../platform/storage/persistedValue";
import type { StudioAPI } from "./studioAPI";

const partLength = 1_000_000;

/** What has been typed and chosen in Create. */
export interface EpisodeFormState {
  /** New with each change, so that only the very same request counts as a repeat. */
  requestID: string;
  text: string;
  isScript?: boolean;
  /** None while it is the usual one. */
  recipe?: Recipe;
  series?: string;
  isUnattended?: boolean;
}

export interface Attachment {
  id: string;
  file: File;
  /** How many of its bytes the server has, once it has any part. */
  sent?: number;
}

export function isTooLarge({ file }: Attachment): boolean {
  return file.size > documentByteLimit;
}

/** Holds the next episode until it has been started, whatever screen is shown meanwhile. */
export class EpisodeComposer {
  readonly form: PersistedValue<EpisodeFormState>;
  readonly attachments = new Observable<Attachment[]>([]);
  /** By series, the requests for a next episode that have had no answer. */
  private readonly unanswered = new Map<string, string>();
  private lostRequest: string | undefined;
  /** By draft, what it was started from, in case none of that can be used. */
  private readonly started = new Map<string, { form: EpisodeFormState; files: File[] }>();

  constructor(
    private readonly core: CoreDriver,
    private readonly studioAPI: StudioAPI,
    private readonly navigation: Navigation,
    store: KeyValueStore,
  ) {
    this.form = new PersistedValue<EpisodeFormState>(store, "composer", { requestID: newID(), text: "" });
    this.form.subscribe(() => this.tellCore());
    this.attachments.subscribe(() => this.tellCore());
  }

  restore(): Promise<void> {
    return this.form.restore();
  }

  /** Takes in the text of `#/create?text=…`, which neither Back nor the next launch may repeat. */
  followShares(signal: AbortSignal): void {
    const follow = (): void => {
      const { screen } = this.navigation.route.get();
      if (screen.name !== "create" || !screen.text) return;
      this.navigation.replace({ screen: { name: "create" } });
      this.change({ isScript: false });
      this.add(screen.text);
    };
    signal.addEventListener("abort", this.navigation.route.subscribe(follow));
    follow();
  }

  change(fields: Partial<EpisodeFormState>): void {
    this.form.set({ ...this.form.get(), ...fields, requestID: newID() });
  }

  /** Puts it below what has been typed. */
  add(more: string): void {
    const text = this.form.get().text.trimEnd();
    if (!text.endsWith(more)) this.change({ text: text ? `${text}\n${more}` : more });
  }

  /** With none, the options go back to the usual ones. */
  join(preset: Preset | undefined): void {
    this.change({ series: preset?.id, recipe: preset?.recipe, isUnattended: preset?.isUnattended });
  }

  leave({ id }: Preset): void {
    if (this.form.get().series === id) this.join(undefined);
  }

  attach(files: File[]): void {
    this.attachments.set([...this.attachments.get(), ...files.map((file) => ({ id: newID(), file }))]);
    this.change({});
  }

  detach({ id }: Attachment): void {
    this.attachments.set(this.attachments.get().filter((other) => other.id !== id));
    this.change({});
  }

  /** Empties the box only once the server has the episode. The options stay for the next. */
  async start(): Promise<DraftStatus> {
    const form = this.form.get();
    const { input } = this.core.views.get().plan;
    this.renewUploads(form);
    const attachments = form.isScript ? [] : this.attachments.get().filter((one) => !isTooLarge(one));
    for (const attachment of attachments) await this.upload(attachment);

    const status = await this.request(episodeOf(form, input, attachments));
    this.attachments.set(
      this.attachments.get().filter(({ id }) => !attachments.some((one) => one.id === id)),
    );
    if (this.form.get().text === form.text) this.change({ text: "", isScript: false });
    if (form.series) this.join(undefined);
    this.started.set(status.id, { form, files: attachments.map(({ file }) => file) });
    return status;
  }

  canTakeBack(draft: string): boolean {
    return this.started.has(draft);
  }

  /** Deletes a draft, and puts what it was started from into the box again. */
  async takeBack(draft: string): Promise<void> {
    const request = this.started.get(draft);
    if (!request) return;
    await this.studioAPI.delete(draft);
    this.started.delete(draft);
    const { text, ...options } = request.form;
    this.change(options);
    this.add(text);
    this.attach(request.files);
    this.navigation.replace({ screen: { name: "create" } });
  }

  async startNext({ id: series }: Preset): Promise<DraftStatus> {
    const requestID = this.unanswered.get(series) ?? newID();
    this.unanswered.set(series, requestID);
    const status = await this.studioAPI.start({ requestID, series });
    this.unanswered.delete(series);
    return status;
  }

  private tellCore(): void {
    const { text, recipe } = this.form.get();
    const fileCount = this.attachments.get().filter((one) => !isTooLarge(one)).length;
    this.core.send({ type: "compose", text, fileCount, mode: recipe?.sourceMode });
  }

  private async request(episode: NewEpisode): Promise<DraftStatus> {
    try {
      return await this.studioAPI.start(episode);
    } catch (error) {
      if (RequestError.from(error).code === "offline") this.lostRequest = episode.requestID;
      throw error;
    }
  }

  /** A request whose reply was lost may have used its files up, so any other must send them again. */
  private renewUploads({ requestID }: EpisodeFormState): void {
    if (this.lostRequest === undefined || this.lostRequest === requestID) return;
    this.lostRequest = undefined;
    this.attachments.set(this.attachments.get().map(({ file }) => ({ id: newID(), file })));
  }

  /** Goes on from the last part that arrived. An empty file has one part too. */
  private async upload({ id, file, sent }: Attachment): Promise<void> {
    while (sent !== file.size) {
      const offset = sent ?? 0;
      const part = file.slice(offset, offset + partLength);
      await this.studioAPI.upload(id, offset, part);
      sent = offset + part.size;
      this.noteSent(id, sent);
    }
  }

  private noteSent(id: string, sent: number): void {
    this.attachments.set(this.attachments.get().map((one) => (one.id === id ? { ...one, sent } : one)));
  }
}

function episodeOf(
  { text, isScript, ...options }: EpisodeFormState,
  input: TypedEpisodeInput,
  attachments: Attachment[],
): NewEpisode {
  if (isScript) return { ...options, script: text };
  const files = attachments.map(({ id, file }) => ({ id, name: file.name }));
  return { ...options, ...input, files };
}
