import {
  type FileTagMarks,
  type Import,
  type ImportAssignment,
  type ImportDecision,
  importDecisionLimit,
  type SubsonicAccount,
  type UnmatchedItem,
  type UploadedFile,
  type UploadPart,
} from "../../../generated/swift";
import { GrowingList } from "../../../platform/server/growingList";
import type { Query } from "../../../platform/server/query";
import { QueryCache } from "../../../platform/server/queryCache";
import type { Server } from "../../../platform/server/server";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import { itemKey } from "../itemKey";

/** The connection may be slow, another server may be, or a large import may be writing to the database. */
const timeout = 120_000;

/** The listener's imports. Only their list is kept on the device. */
export class ImportsAPI {
  private readonly queries: QueryCache;
  private readonly lists = new Map<string, GrowingList<UnmatchedItem>>();

  constructor(
    private readonly server: Server,
    store: KeyValueStore,
  ) {
    this.queries = new QueryCache(server, store, "imports");
  }

  all(): Query<Import[]> {
    return this.queries.get("imports", () => this.server.call("imports", {}));
  }

  status(id: string): Query<Import> {
    return this.queries.get(`imports/${id}`, () => this.server.call("importStatus", { id }), true);
  }

  doubtfulItems(id: string): GrowingList<UnmatchedItem> {
    return this.items("doubtfulItems", id);
  }

  waitingItems(id: string): GrowingList<UnmatchedItem> {
    return this.items("waitingItems", id);
  }

  fileTagMarks(): Query<FileTagMarks> {
    return this.queries.get("fileTagMarks", () => this.server.call("fileTagMarks", {}));
  }

  refresh(): void {
    this.queries.refresh("imports");
  }

  uploadPart(upload: string, part: UploadPart, signal: AbortSignal): Promise<void> {
    return this.server.call("importUpload", { upload }, part, { signal, timeout });
  }

  async startWithFiles(files: UploadedFile[], signal: AbortSignal): Promise<Import> {
    return this.show(await this.server.call("importFiles", {}, { files }, { signal, timeout }));
  }

  async startWithServer(account: SubsonicAccount): Promise<Import> {
    return this.show(await this.server.call("importServer", {}, account, { timeout }));
  }

  async startWithFileTags(): Promise<Import> {
    return this.show(await this.server.call("importFileTags", {}, undefined, { timeout }));
  }

  async assign(id: string, assignment: ImportAssignment): Promise<void> {
    this.show(await this.server.call("assignImport", { id }, assignment, { timeout }));
  }

  async confirm(id: string): Promise<void> {
    this.show(await this.server.call("confirmImport", { id }, undefined, { timeout }));
  }

  async undo(undone: Import): Promise<void> {
    await this.server.call("undoImport", { id: undone.id }, undefined, { timeout });
    this.show({ ...undone, state: "undoing", progress: { done: 0, total: 0 }, failure: undefined });
  }

  async review(id: string, decisions: ImportDecision[]): Promise<void> {
    for (let start = 0; start < decisions.length; start += importDecisionLimit) {
      const part = decisions.slice(start, start + importDecisionLimit);
      this.show(await this.server.call("reviewImport", { id }, { decisions: part }, { timeout }));
      this.removeDecided(id, part);
    }
  }

  private removeDecided(id: string, decisions: ImportDecision[]): void {
    const { query } = this.doubtfulItems(id);
    const { data } = query.get();
    if (!data) return;
    const decided = new Set(decisions.map(itemKey));
    const items = data.items.filter((item) => !decided.has(itemKey(item)));
    query.put({ items, total: data.total - (data.items.length - items.length) });
    this.waitingItems(id).query.refresh();
  }

  private show(changed: Import): Import {
    this.status(changed.id).put(changed);
    this.all().refresh();
    return changed;
  }

  private items(name: "doubtfulItems" | "waitingItems", id: string): GrowingList<UnmatchedItem> {
    const key = `imports/${id}/${name}`;
    const list =
      this.lists.get(key) ??
      new GrowingList(
        (page) => this.server.call(name, { id, ...page }),
        (ask) => this.queries.get(key, ask, true),
      );
    this.lists.set(key, list);
    return list;
  }
}
