import type { DraftEditor } from "../../adapters/studio/editor";
import { TextArea } from "../../components/Field";
import { topicLengthLimit } from "../../generated/swift";
import { type DraftSection, renameSection } from "../../manuscript";
import { t } from "../../strings";
import { oneParagraph } from "./oneParagraph";

export function SectionTitle({
  editor,
  section,
}: {
  editor: DraftEditor;
  section: DraftSection;
}): JSX.Element {
  return (
    <TextArea
      className="draft-section-title"
      label={t.draft.sectionTitle}
      maxLength={topicLengthLimit}
      value={section.title}
      onChange={(title) => editor.change(renameSection(section.key, title))}
      {...oneParagraph(editor)}
    />
  );
}
