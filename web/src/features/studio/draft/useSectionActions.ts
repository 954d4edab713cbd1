import { common } from "../../../ui/strings";
import { useObservable } from "../../../ui/useObservable";
import type { MenuAction } from "../../items/menuContents";
import { useSession } from "../../session/useSession";
import type { DraftEditor } from "../adapters/draftEditor";
import { t } from "./strings";
import { type DraftSection, insertSection, moveSection, removeSection } from "./workingCopy";

export interface SectionAction extends MenuAction {
  isPossible: boolean;
}

/** What can be done to a section, in the outline and in the script alike. One of the body must stay. */
export function useSectionActions(editor: DraftEditor, section: DraftSection): SectionAction[] {
  const session = useSession();
  const { sections } = useObservable(editor.state).workingCopy;
  const place = sections.indexOf(section);
  const moveTo = (place: number) => (): void => editor.commit(moveSection(section, place));

  function remove(): void {
    editor.commit(removeSection(section.key));
    session.offerUndo(section.title, () => editor.commit(insertSection(section, place)));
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
