import { type EditableDraftSection, topicLengthLimit } from "../../../generated/swift";
import { TextArea } from "../../../ui/Field";
import type { DraftEditor } from "../adapters/draftEditor";
import { oneParagraph } from "./oneParagraph";
import { t } from "./strings";

export function SectionTitle({
  editor,
  section,
}: {
  editor: DraftEditor;
  section: EditableDraftSection;
}): JSX.Element {
  return (
    <TextArea
      className="draft-section-title"
      label={t.sectionTitle}
      maxLength={topicLengthLimit}
      value={section.title}
      onChange={(title) => editor.change({ type: "renameSection", key: section.key, title })}
      {...oneParagraph(editor)}
    />
  );
}
