import type { Draft } from "../../../generated/swift";
import { Observable } from "../../../platform/observable";
import { RequestError } from "../../../platform/server/requestError";
import {
  agrees,
  type DraftChange,
  editOf,
  insertSection,
  newSection,
  removeSection,
  settled,
  type WorkingCopy,
  workingCopyOf,
} from "../draft/workingCopy";
import { hasScript, isStopped } from "../draftState";
import type { StudioAPI } from "./studioAPI";

/** The listener's version of a draft, and the server's that it was made from. */
export interface UnsavedEdit {
  base: Draft;
  workingCopy: WorkingCopy;
}

export interface DraftEditorState extends UnsavedEdit {
  /** Whether the working copy has changes that the server has not. */
  isEdited: boolean;
  /** Why the last save failed. */
  error?: RequestError;
  /** A version from elsewhere, which would undo those changes. The listener must choose. */
  conflicting?: Draft;
}

/** Keeps each change to a draft on the device until the server has it. */
export class DraftEditor {
  readonly state: Observable<DraftEditorState>;
  private readonly id: string;
  /** Saves take turns, since each needs the revision that the last one made. */
  private lastSave: Promise<unknown> = Promise.resolve();
  private isSending = false;

  constructor(
    private readonly studioAPI: StudioAPI,
    private readonly keep: (unsaved?: UnsavedEdit) => Promise<void>,
    base: Draft,
    unsaved?: WorkingCopy,
  ) {
    this.id = base.status.id;
    const workingCopy = unsaved ?? workingCopyOf(base);
    this.state = new Observable<DraftEditorState>({ base, workingCopy, isEdited: unsaved !== undefined });
  }

  /** Follows the server's version until the function that is returned is called, and saves then. */
  follow(): () => void {
    const lifetime = new AbortController();
    const stop = this.studioAPI.draft(this.id).feed(() => this.catchUp());
    document.addEventListener("visibilitychange", this.saveQuietly, { signal: lifetime.signal });
    return () => {
      lifetime.abort();
      stop();
      this.saveQuietly();
    };
  }

  /** For typing, which is saved when its field is left. */
  change(change: DraftChange): void {
    this.update({ workingCopy: change(this.state.get().workingCopy), isEdited: true });
  }

  commit(change: DraftChange): void {
    this.change(change);
    this.saveQuietly();
  }

  /** A failure shows in the state. */
  readonly saveQuietly = (): void => void this.save().catch(() => {});

  /** The server looks for its passages, and may find none. It is then taken out again. */
  async addSection(title: string): Promise<void> {
    await this.save();
    const { sections } = this.state.get().workingCopy;
    const section = newSection(title);
    this.change(insertSection(section, sections.length - (sections.at(-1)?.role === "recap" ? 1 : 0)));
    try {
      await this.save();
    } catch (error) {
      this.commit(removeSection(section.key));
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
    this.adopt(await this.studioAPI.revert(this.id));
  }

  keepOwn(): void {
    const { base, conflicting = base } = this.state.get();
    this.update({ base: conflicting, conflicting: undefined });
    this.saveQuietly();
  }

  takeConflicting(): void {
    const { base, conflicting = base } = this.state.get();
    this.adopt(conflicting);
  }

  private save(): Promise<void> {
    const save = this.lastSave.then(() => this.sendOrReport());
    this.lastSave = save.catch(() => {});
    return save;
  }

  private async sendOrReport(): Promise<void> {
    const { revision } = this.state.get().base;
    try {
      await this.send();
    } catch (cause) {
      const error = RequestError.from(cause);
      if (error.code === "notFound") this.update({ isEdited: false });
      // Catching up has moved it to a newer revision, with nothing lost.
      if (this.state.get().base.revision > revision) return this.sendOrReport();
      this.update({ error });
      throw error;
    }
  }

  private async send(): Promise<void> {
    const { base, workingCopy: sent, isEdited, conflicting } = this.state.get();
    if (!isEdited) return;
    if (conflicting) throw new RequestError("draftChanged", "");
    if (agrees(sent, base)) return this.settle(sent, base);
    this.isSending = true;
    try {
      this.settle(sent, await this.studioAPI.edit(this.id, editOf(sent, base)));
    } finally {
      this.isSending = false;
      this.catchUp();
    }
  }

  private settle(sent: WorkingCopy, saved: Draft): void {
    const { workingCopy: now } = this.state.get();
    this.update({
      base: saved,
      workingCopy: settled(now, sent, saved),
      isEdited: now !== sent,
      error: undefined,
    });
  }

  /** While an edit is on its way, a newer version may be that very edit. */
  private catchUp(): void {
    const { base } = this.state.get();
    const latest = this.studioAPI.draft(this.id).get().data;
    if (this.isSending || !latest || latest.revision < base.revision) return;
    if (latest.revision > base.revision) this.mergeNewer(latest);
    else if (latest.status.state !== base.status.state) this.update({ base: latest });
  }

  private mergeNewer(newer: Draft): void {
    const { base, workingCopy, isEdited } = this.state.get();
    // An outline that has been approved elsewhere is past editing.
    const isTooLate = !hasScript(base) && newer.status.state !== "reviewingOutline";
    if (!isEdited || isTooLate || agrees(workingCopy, newer)) this.adopt(newer);
    else if (agrees(workingCopyOf(base), newer)) this.update({ base: newer, conflicting: undefined });
    else this.update({ conflicting: newer });
  }

  private adopt(base: Draft): void {
    this.update({
      base,
      workingCopy: workingCopyOf(base),
      isEdited: false,
      error: undefined,
      conflicting: undefined,
    });
  }

  private update(fields: Partial<DraftEditorState>): void {
    const before = this.state.get();
    const state = { ...before, ...fields };
    this.state.set(state);
    if (state.isEdited) void this.keep({ base: state.base, workingCopy: state.workingCopy });
    else if (before.isEdited) void this.keep();
  }
}
