import type {
  Attention,
  CatalogSettings,
  Concern,
  ConcernKind,
  DuplicateGroup,
  Edit,
  EditOutcome,
  Endpoints,
  Job,
  SkippedFile,
} from "../../../generated/swift";
import { Observable } from "../../../platform/observable";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import { type AskPage, GrowingList } from "../../../platform/server/growingList";
import { isUnderWay } from "../../../platform/server/jobs";
import type { Query } from "../../../platform/server/query";
import { QueryCache } from "../../../platform/server/queryCache";
import type { EndpointName, ParametersOf, ReplyOf, Server } from "../../../platform/server/server";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";

/** The server may have to decode music, or wait its turn at an outside service. */
export const longTimeout = 120_000;

/** The requests that make an edit. */
export type EditingName = {
  [Name in EndpointName]: ReplyOf<Name> extends EditOutcome ? Name : never;
}[EndpointName];

/** What there is to tidy in the library, and the owner's edits of it. */
export class TidyAPI {
  /** The latest fingerprinting that this device has heard of. */
  readonly fingerprinting = new Observable<Job | undefined>(undefined);
  private readonly queries: QueryCache;
  private readonly lists = new Map<string, GrowingList<unknown>>();

  constructor(
    private readonly server: Server,
    store: KeyValueStore,
    private readonly catalogQueries: CatalogQueries,
  ) {
    this.queries = new QueryCache(server, store, "tidy");
    catalogQueries.revision.subscribe(() => this.queries.refresh());
  }

  attention(): Query<Attention> {
    return this.queries.get("attention", () => this.server.call("attention", {}));
  }

  concerns(kind: ConcernKind): GrowingList<Concern> {
    return this.list(kind, (page) => this.server.call("concerns", { kind, ...page }));
  }

  unreadable(): GrowingList<SkippedFile> {
    return this.list("unreadable", (page) => this.server.call("skippedFiles", page));
  }

  duplicates(): GrowingList<DuplicateGroup> {
    return this.list("duplicates", (page) => this.server.call("duplicates", page));
  }

  edits(): GrowingList<Edit> {
    return this.list("edits", (page) => this.server.call("edits", page));
  }

  settings(): Query<CatalogSettings> {
    return this.queries.get("settings", () => this.server.call("catalogSettings", {}));
  }

  async saveSettings(settings: CatalogSettings): Promise<void> {
    this.settings().put(await this.server.call("saveCatalogSettings", {}, settings));
    this.attention().refresh();
  }

  /** For an answer that is not worth keeping. It may be slow without meaning that the network is gone. */
  ask<Name extends EndpointName>(
    name: Name,
    parameters: ParametersOf<Name>,
    body?: Endpoints[Name]["body"],
    signal?: AbortSignal,
  ): Promise<ReplyOf<Name>> {
    return this.server.call(name, parameters, body, { signal, timeout: longTimeout, triesOnce: true });
  }

  async edit<Name extends EditingName>(
    name: Name,
    parameters: ParametersOf<Name>,
    body?: Endpoints[Name]["body"],
  ): Promise<EditOutcome> {
    const outcome = await this.ask(name, parameters, body);
    this.catalogQueries.refreshAll();
    return outcome;
  }

  async setUndone(edit: string, isUndone: boolean): Promise<void> {
    await this.ask(isUndone ? "undoEdit" : "redoEdit", { edit });
    this.catalogQueries.refreshAll();
  }

  async startFingerprinting(): Promise<void> {
    const known = this.fingerprinting.get();
    const job = await this.server.call("startFingerprinting", {});
    if (this.fingerprinting.get() === known) this.fingerprinting.set(job);
  }

  showJob(job: Job): void {
    if (job.kind === "fingerprint") this.fingerprinting.set(job);
    if (!isUnderWay(job)) this.queries.refresh();
  }

  /** Catches up on a job that began or ended while no events arrived. */
  async findFingerprinting(): Promise<void> {
    const known = this.fingerprinting.get();
    const jobs = await this.server.call("jobs", {}).catch(() => undefined);
    if (jobs && this.fingerprinting.get() === known)
      this.fingerprinting.set(jobs.items.find((job) => job.kind === "fingerprint"));
  }

  private list<Item>(key: string, askPage: AskPage<Item>): GrowingList<Item> {
    const known = this.lists.get(key) as GrowingList<Item> | undefined;
    const list = known ?? new GrowingList(askPage, (ask) => this.queries.get(key, ask));
    this.lists.set(key, list as GrowingList<unknown>);
    return list;
  }
}
