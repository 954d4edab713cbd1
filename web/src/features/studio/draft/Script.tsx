import type { EditableDraftSection } from "../../../generated/swift";
import "./Script.css";
import { useState } from "react";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { common } from "../../../ui/strings";
import { useObservable } from "../../../ui/useObservable";
import { MenuButton } from "../../items/Menu";
import type { MenuAction } from "../../items/menuContents";
import type { DraftEditor } from "../adapters/draftEditor";
import { ScriptLine } from "./ScriptLine";
import { SectionTitle } from "./SectionTitle";
import { t } from "./strings";
import { useSectionActions } from "./useSectionActions";

interface Props {
  editor: DraftEditor;
  onRewrite: (section: string) => void;
}

/** Every line, to be edited where it stands. */
export function Script(props: Props): JSX.Element {
  const { sections } = useObservable(props.editor.state).workingCopy;
  return (
    <>
      {sections.map((section) => (
        <ScriptSection key={section.key} {...props} section={section} />
      ))}
    </>
  );
}

function ScriptSection({
  editor,
  onRewrite,
  section,
}: Props & { section: EditableDraftSection }): JSX.Element {
  const { base, workingCopy } = useObservable(editor.state);
  const { key, id, role, title, passages, lines } = section;
  const actions: MenuAction[] = useSectionActions(editor, section).filter(({ isPossible }) => isPossible);
  if (id && !base.isOwnScript && (role !== "body" || passages.length > 0)) {
    actions.unshift({ icon: "rewrite", label: t.rewrite, run: () => onRewrite(id) });
  }

  const [added, setAdded] = useState<string>();
  function addLine(): void {
    setAdded(editor.addLine(key, lines.length));
  }

  return (
    <div className="script-section">
      <header>
        <SectionTitle editor={editor} section={section} />
        {actions.length > 0 && (
          <MenuButton label={common.actOn(common.more, title)} name={title} actions={actions} />
        )}
      </header>
      <ol aria-label={title}>
        {lines.map((line, place) => (
          <ScriptLine
            key={line.key}
            editor={editor}
            base={base}
            hosts={workingCopy.hosts}
            section={key}
            place={place}
            line={line}
            isNew={line.key === added}
            onAdded={setAdded}
          />
        ))}
      </ol>
      <Button tone="bare" onClick={addLine}>
        <Icon name="add" />
        {t.addLine}
      </Button>
    </div>
  );
}
