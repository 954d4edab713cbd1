import type { Editor } from "../../adapters/studio/editor";
import { Prose } from "../../components/Field";
import { topicLengthLimit } from "../../generated/swift";
import { renameSection, type Section } from "../../manuscript";
import { t } from "../../strings";
import { oneParagraph } from "./oneParagraph";

export function SectionTitle({ editor, section }: { editor: Editor; section: Section }): JSX.Element {
  return (
    <Prose
      className="draft-section-title"
      label={t.draft.sectionTitle}
      maxLength={topicLengthLimit}
      value={section.title}
      onChange={(title) => editor.change(renameSection(section.key, title))}
      {...oneParagraph(editor)}
    />
  );
}
