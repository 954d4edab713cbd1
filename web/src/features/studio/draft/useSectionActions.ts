import type { EditableDraftSection } from "../../../generated/swift";
import { common } from "../../../ui/strings";
import { useObservable } from "../../../ui/useObservable";
import type { MenuAction } from "../../items/menuContents";
import { useSession } from "../../session/useSession";
import type { DraftEditor } from "../adapters/draftEditor";
import { t } from "./strings";

export interface SectionAction extends MenuAction {
  isPossible: boolean;
}

/** What can be done to a section, in the outline and in the script alike. One of the body must stay. */
export function useSectionActions(editor: DraftEditor, section: EditableDraftSection): SectionAction[] {
  const session = useSession();
  const { sections } = useObservable(editor.state).workingCopy;
  const place = sections.indexOf(section);
  const moveTo = (place: number) => (): void =>
    editor.commit({ type: "moveSection", key: section.key, place });

  function remove(): void {
    // Its text may be changed between an undo and a redo.
    let removed = section;
    function takeOut(): void {
      removed = editor.state.get().workingCopy.sections.find(({ key }) => key === section.key) ?? removed;
      editor.commit({ type: "removeSection", key: section.key });
    }
    takeOut();
    session.offerUndo(
      section.title,
      () => editor.commit({ type: "insertSection", section: removed, place }),
      takeOut,
    );
  }

  return [
    { icon: "up", label: common.moveUp, isPossible: place > 0, run: moveTo(place - 1) },
    { icon: "down", label: common.moveDown, isPossible: place < sections.length - 1, run: moveTo(place + 1) },
    {
      icon: "delete",
      label: t.removeSection,
      isDangerous: true,
      isPossible: sections.some((other) => other !== section && other.role === "body"),
      run: remove,
    },
  ];
}
