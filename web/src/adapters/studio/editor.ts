import { hasScript, isStopped } from "../../drafts";
import type { Draft } from "../../generated/swift";
import {
  agrees,
  type Change,
  editOf,
  insertSection,
  type Manuscript,
  manuscriptOf,
  newSection,
  removeSection,
  settled,
} from "../../manuscript";
import { Observable } from "../observable";
import { RequestError } from "../server";
import type { Studio } from "./studio";

/** The listener's version of a draft, and the server's that it was made from. */
export interface Work {
  base: Draft;
  manuscript: Manuscript;
}

export interface EditorState extends Work {
  /** Whether the manuscript has changes that the server has not. */
  isEdited: boolean;
  /** Why the last save failed. */
  error?: RequestError;
  /** A version from elsewhere, which would undo those changes. The listener must choose. */
  rival?: Draft;
}

/** Keeps each change to a draft on the device until the server has it. */
export class Editor {
  readonly state: Observable<EditorState>;
  private readonly id: string;
  /** Saves take turns, since each needs the revision that the last one made. */
  private lastSave: Promise<unknown> = Promise.resolve();
  private isSending = false;

  constructor(
    private readonly studio: Studio,
    private readonly keep: (unsaved?: Work) => Promise<void>,
    base: Draft,
    unsaved?: Manuscript,
  ) {
    this.id = base.status.id;
    const manuscript = unsaved ?? manuscriptOf(base);
    this.state = new Observable<EditorState>({ base, manuscript, isEdited: unsaved !== undefined });
  }

  /** Follows the server's version until the function that is returned is called, and saves then. */
  follow(): () => void {
    const lifetime = new AbortController();
    const stop = this.studio.draft(this.id).feed(() => this.catchUp());
    document.addEventListener("visibilitychange", this.saveQuietly, { signal: lifetime.signal });
    return () => {
      lifetime.abort();
      stop();
      this.saveQuietly();
    };
  }

  /** For typing, which is saved when its field is left. */
  change(change: Change): void {
    this.update({ manuscript: change(this.state.get().manuscript), isEdited: true });
  }

  commit(change: Change): void {
    this.change(change);
    this.saveQuietly();
  }

  /** A failure shows in the state. */
  readonly saveQuietly = (): void => void this.save().catch(() => {});

  /** The server looks for its passages, and may find none. It is then taken out again. */
  async addSection(title: string): Promise<void> {
    await this.save();
    const { sections } = this.state.get().manuscript;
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
    if (isStopped(base.status)) await this.studio.resume(this.id);
    else if (base.status.state !== "ready") await this.studio.approve(base);
  }

  async rewrite(section: string): Promise<void> {
    await this.save();
    await this.studio.rewrite(this.id, section);
  }

  /** Goes back to the version that can be heard. */
  async discard(): Promise<void> {
    await this.lastSave;
    this.adopt(await this.studio.revert(this.id));
  }

  keepOwn(): void {
    const { base, rival = base } = this.state.get();
    this.update({ base: rival, rival: undefined });
    this.saveQuietly();
  }

  takeRival(): void {
    const { base, rival = base } = this.state.get();
    this.adopt(rival);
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
    const { base, manuscript: sent, isEdited, rival } = this.state.get();
    if (!isEdited) return;
    if (rival) throw new RequestError("draftChanged", "");
    if (agrees(sent, base)) return this.settle(sent, base);
    this.isSending = true;
    try {
      this.settle(sent, await this.studio.edit(this.id, editOf(sent, base)));
    } finally {
      this.isSending = false;
      this.catchUp();
    }
  }

  private settle(sent: Manuscript, saved: Draft): void {
    const { manuscript: now } = this.state.get();
    this.update({
      base: saved,
      manuscript: settled(now, sent, saved),
      isEdited: now !== sent,
      error: undefined,
    });
  }

  /** While an edit is on its way, a newer version may be that very edit. */
  private catchUp(): void {
    const { base } = this.state.get();
    const latest = this.studio.draft(this.id).get().data;
    if (this.isSending || !latest || latest.revision < base.revision) return;
    if (latest.revision > base.revision) this.meet(latest);
    else if (latest.status.state !== base.status.state) this.update({ base: latest });
  }

  private meet(newer: Draft): void {
    const { base, manuscript, isEdited } = this.state.get();
    // An outline that has been approved elsewhere is past editing.
    const isTooLate = !hasScript(base) && newer.status.state !== "reviewingOutline";
    if (!isEdited || isTooLate || agrees(manuscript, newer)) this.adopt(newer);
    else if (agrees(manuscriptOf(base), newer)) this.update({ base: newer, rival: undefined });
    else this.update({ rival: newer });
  }

  private adopt(base: Draft): void {
    this.update({
      base,
      manuscript: manuscriptOf(base),
      isEdited: false,
      error: undefined,
      rival: undefined,
    });
  }

  private update(fields: Partial<EditorState>): void {
    const before = this.state.get();
    const state = { ...before, ...fields };
    this.state.set(state);
    if (state.isEdited) void this.keep({ base: state.base, manuscript: state.manuscript });
    else if (before.isEdited) void this.keep();
  }
}
