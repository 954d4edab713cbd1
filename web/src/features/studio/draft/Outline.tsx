import "./Outline.css";
import { type FormEvent, useState } from "react";
import { type EditableDraftSection, topicLengthLimit } from "../../../generated/swift";
import { Button, IconButton } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { Name } from "../../../ui/Name";
import { Problem } from "../../../ui/Problem";
import { common } from "../../../ui/strings";
import { useAction } from "../../../ui/useAction";
import { useObservable } from "../../../ui/useObservable";
import type { DraftEditor } from "../adapters/draftEditor";
import { SectionTitle } from "./SectionTitle";
import { t } from "./strings";
import { useSectionActions } from "./useSectionActions";

interface Props {
  editor: DraftEditor;
  isEditable: boolean;
}

/** The sections before there is a script, each with its gist. */
export function Outline(props: Props): JSX.Element {
  const { sections } = useObservable(props.editor.state).workingCopy;
  return (
    <>
      <ol className="outline" aria-label={t.steps.outline}>
        {sections.map((section) => (
          <OutlineSection key={section.key} {...props} section={section} />
        ))}
      </ol>
      {props.isEditable && <NewSection editor={props.editor} />}
    </>
  );
}

function OutlineSection({
  editor,
  isEditable,
  section,
}: Props & { section: EditableDraftSection }): JSX.Element {
  const actions = useSectionActions(editor, section);
  const { role, gist, title, lines } = section;
  return (
    <li data-written={lines.length > 0}>
      <SectionTitle editor={editor} section={section} />
      {isEditable && (
        <div className="outline-buttons">
          {actions.map(({ icon, label, isPossible, run }) => (
            <IconButton
              key={icon}
              className="toggle"
              icon={icon}
              label={common.actOn(label, title)}
              disabled={!isPossible}
              onClick={run}
            />
          ))}
        </div>
      )}
      <Name className="outline-gist" text={role === "body" ? gist : t.roles[role]} />
    </li>
  );
}

function NewSection({ editor }: { editor: DraftEditor }): JSX.Element {
  const [title, setTitle] = useState("");
  const { error, isBusy, run } = useAction();

  function add(event: FormEvent): void {
    event.preventDefault();
    run(() => editor.addSection(title).then(() => setTitle("")));
  }

  return (
    <>
      <form className="field-row" onSubmit={add}>
        <Field
          label={t.newSection}
          placeholder={t.newSectionHint}
          maxLength={topicLengthLimit}
          value={title}
          onChange={setTitle}
        />
        <Button type="submit" disabled={isBusy || !title.trim()}>
          {t.add}
        </Button>
      </form>
      {error && <Problem text={error.code === "badRequest" ? t.notInSources : common.error(error)} />}
    </>
  );
}
