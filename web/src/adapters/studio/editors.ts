import type { Draft } from "../../generated/swift";
import type { Store } from "../store";
import { Editor, type Work } from "./editor";
import type { Studio } from "./studio";

export const editsPrefix = "edits/";

/** One editor for each draft, so that an edit outlives its screen, a tunnel and a launch. */
export class Editors {
  private readonly editors = new Map<string, Editor>();

  constructor(
    private readonly studio: Studio,
    private readonly store: Store,
  ) {}

  async restore(): Promise<void> {
    for (const [, work] of await this.store.entries<Work>(editsPrefix)) this.open(work.base, work);
  }

  of(draft: Draft): Editor {
    return this.editors.get(draft.status.id) ?? this.open(draft);
  }

  saveAll(): void {
    for (const editor of this.editors.values()) editor.saveQuietly();
  }

  private open(draft: Draft, unsaved?: Work): Editor {
    const key = editsPrefix + draft.status.id;
    const keep = (work?: Work): Promise<void> => (work ? this.store.set(key, work) : this.store.delete(key));
    const editor = new Editor(this.studio, keep, draft, unsaved?.manuscript);
    this.editors.set(draft.status.id, editor);
    return editor;
  }
}
