import { topicLengthLimit } from "../../../generated/swift";
import { t } from "../../../strings";
import { TextArea } from "../../../ui/Field";
import type { DraftEditor } from "../adapters/draftEditor";
import { oneParagraph } from "./oneParagraph";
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
      label={t.draft.sectionTitle}
      maxLength={topicLengthLimit}
      value={section.title}
      onChange={(title) => editor.change(renameSection(section.key, title))}
      {...oneParagraph(editor)}
    />
  );
}
