import type { Draft, EditableDraft } from "../../../generated/swift";
import type { Core } from "../../../platform/core/core";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import { DraftEditor, type UnsavedEdit } from "./draftEditor";
import type { StudioAPI } from "./studioAPI";

export const editsPrefix = "edits/";

/** An unsaved edit as it is stored on the device. */
interface StoredEdit {
  base: Draft;
  manuscript: EditableDraft;
}

/** One editor for each draft, so that an edit outlives its screen, a tunnel and a launch. */
export class DraftEditors {
  private readonly draftEditors = new Map<string, DraftEditor>();

  constructor(
    private readonly core: Core,
    private readonly studioAPI: StudioAPI,
    private readonly store: KeyValueStore,
  ) {}

  async restore(): Promise<void> {
    for (const [, stored] of await this.store.entries<StoredEdit>(editsPrefix))
      this.open(stored.base, stored.manuscript);
  }

  of(draft: Draft): DraftEditor {
    return this.draftEditors.get(draft.status.id) ?? this.open(draft);
  }

  saveAll(): void {
    for (const editor of this.draftEditors.values()) editor.saveQuietly();
  }

  private open(draft: Draft, unsaved?: EditableDraft): DraftEditor {
    const key = editsPrefix + draft.status.id;
    const keep = (edit?: UnsavedEdit): Promise<void> =>
      edit
        ? this.store.set(key, { base: edit.base, manuscript: edit.workingCopy } satisfies StoredEdit)
        : this.store.delete(key);
    const editor = new DraftEditor(this.core, this.studioAPI, keep, draft, unsaved);
    this.draftEditors.set(draft.status.id, editor);
    return editor;
  }
}
