import { topicLengthLimit } from "../../../generated/swift";
import { TextArea } from "../../../ui/Field";
import type { DraftEditor } from "../adapters/draftEditor";
import { oneParagraph } from "./oneParagraph";
import { t } from "./strings";
import { type DraftSection, renameSection } from "./workingCopy";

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
      label={t.sectionTitle}
      maxLength={topicLengthLimit}
      value={section.title}
      onChange={(title) => editor.change(renameSection(section.key, title))}
      {...oneParagraph(editor)}
    />
  );
}
