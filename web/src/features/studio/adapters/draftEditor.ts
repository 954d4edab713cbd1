import type {
  Draft,
  DraftEditorEffect,
  DraftEditorEvent,
  DraftMessage,
  DraftSaveFailure,
  DraftVersion,
  DraftView,
  EditableDraft,
  EditableDraftChange,
} from "../../../generated/swift";
import type { Core } from "../../../platform/core/core";
import { newID } from "../../../platform/ids";
import { Observable } from "../../../platform/observable";
import { RequestError } from "../../../platform/server/requestError";
import { isStopped } from "../draftState";
import { editOf, reusingParts, versionOf } from "./draftConversion";
import type { StudioAPI } from "./studioAPI";

/** The listener's version of a draft, and the server's that it was made from. */
export interface UnsavedEdit {
  base: Draft;
  workingCopy: EditableDraft;
}

export interface DraftEditorState extends UnsavedEdit {
  /** Whether the working copy has changes that the server has not. */
  isEdited: boolean;
  /** Why the last save failed. */
  error?: RequestError;
  /** A version from elsewhere, which would undo those changes. The listener must choose. */
  conflicting?: Draft;
}

const conflictError = new RequestError("draftChanged", "");

/** Performs the effects of the core's editor for one draft, and publishes its state. */
export class DraftEditor {
  readonly state: Observable<DraftEditorState>;
  private readonly id: string;
  /** The server's versions that the core may still name, by their tokens. */
  private readonly versions = new Map<number, Draft>();
  private readonly saves = new Map<number, (error: RequestError | undefined) => void>();
  private lastToken = 0;
  private lastSave: Promise<unknown> = Promise.resolve();
  private requestError: RequestError | undefined;

  constructor(
    private readonly core: Core,
    private readonly studioAPI: StudioAPI,
    private readonly keep: (unsaved?: UnsavedEdit) => Promise<void>,
    base: Draft,
    unsaved?: EditableDraft,
  ) {
    this.id = base.status.id;
    const version = this.register(base);
    this.state = new Observable<DraftEditorState>({ base, workingCopy: version.content, isEdited: false });
    this.dispatch({ type: "open", draft: this.id, base: version, unsaved });
  }

  /** Follows the server's version until the function that is returned is called, and saves then. */
  follow(): () => void {
    const lifetime = new AbortController();
    const stop = this.studioAPI.draft(this.id).feed(() => this.reportLatest());
    document.addEventListener("visibilitychange", this.saveQuietly, { signal: lifetime.signal });
    return () => {
      lifetime.abort();
      stop();
      this.saveQuietly();
    };
  }

  /** For typing, which is saved when its field is left. */
  change(change: EditableDraftChange): void {
    this.send({ type: "change", change });
  }

  commit(change: EditableDraftChange): void {
    this.change(change);
    this.saveQuietly();
  }

  /** A failure shows in the state. */
  readonly saveQuietly = (): void => void this.save().catch(() => {});

  /** Returns the key of the new, empty line. */
  addLine(section: string, place: number): string {
    const key = newID();
    this.change({ type: "addLine", key, section, place });
    return key;
  }

  /** The server looks for its passages, and may find none. It is then taken out again. */
  async addSection(title: string): Promise<void> {
    await this.save();
    const key = newID();
    this.change({ type: "addSection", key, title });
    try {
      await this.save();
    } catch (error) {
      this.commit({ type: "removeSection", key });
      throw error;
    }
  }

  /** Has the work go on from what the listener sees. */
  async approve(): Promise<void> {
    await this.save();
    const { base } = this.state.get();
    if (isStopped(base.status)) await this.studioAPI.resume(this.id);
    else if (base.status.state !== "ready") await this.studioAPI.approve(base);
  }

  async rewrite(section: string): Promise<void> {
    await this.save();
    await this.studioAPI.rewrite(this.id, section);
  }

  /** Goes back to the version that can be heard. */
  async discard(): Promise<void> {
    await this.lastSave;
    this.send({ type: "reverted", version: this.register(await this.studioAPI.revert(this.id)) });
  }

  keepOwn(): void {
    this.send({ type: "keepMine" });
    this.saveQuietly();
  }

  takeConflicting(): void {
    this.send({ type: "takeTheirs" });
  }

  private save(): Promise<void> {
    const save = new Promise<void>((resolve, reject) => {
      const token = ++this.lastToken;
      this.saves.set(token, (error) => (error ? reject(error) : resolve()));
      this.send({ type: "save", token });
    });
    this.lastSave = save.catch(() => {});
    return save;
  }

  private send(event: DraftEditorEvent): void {
    this.dispatch({ type: "send", draft: this.id, event });
  }

  private dispatch(message: DraftMessage): void {
    const { effects, view, error } = this.core.dispatchToDraft(message);
    if (error) console.error(`The core refused a draft's ${message.type}: ${error}`);
    if (view) this.publish(view);
    for (const effect of effects) void this.perform(effect);
  }

  private publish({ content, base, conflict, isEdited, isSending, failure }: DraftView): void {
    const old = this.state.get();
    this.state.set({
      base: this.versions.get(base) ?? old.base,
      workingCopy: reusingParts(content, old.workingCopy),
      isEdited,
      error: this.errorOf(failure),
      conflicting: conflict === undefined ? undefined : this.versions.get(conflict),
    });
    if (isSending) return;
    for (const token of this.versions.keys()) {
      if (token !== base && token !== conflict) this.versions.delete(token);
    }
  }

  private async perform(effect: DraftEditorEffect): Promise<void> {
    switch (effect.type) {
      case "send": {
        const reply = await this.studioAPI
          .edit(this.id, editOf(effect.content, effect.revision))
          .catch(RequestError.from);
        this.reportLatest();
        if (!(reply instanceof RequestError))
          return this.send({ type: "sent", version: this.register(reply) });
        this.requestError = reply;
        return this.send({ type: "notSent", isGone: reply.code === "notFound" });
      }
      case "finishSave":
        this.saves.get(effect.token)?.(this.errorOf(effect.failure));
        this.saves.delete(effect.token);
        return;
      case "storeChanges":
        return this.keep(this.state.get());
      case "forgetChanges":
        return this.keep();
    }
  }

  private reportLatest(): void {
    const latest = this.studioAPI.draft(this.id).get().data;
    if (latest) this.send({ type: "received", version: this.register(latest) });
  }

  private register(draft: Draft): DraftVersion {
    const token = ++this.lastToken;
    this.versions.set(token, draft);
    return versionOf(draft, token);
  }

  private errorOf(failure: DraftSaveFailure | undefined): RequestError | undefined {
    return failure && { request: this.requestError, conflict: conflictError }[failure];
  }
}
