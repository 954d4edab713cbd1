import { memo, useEffect, useRef, useState } from "react";
import {
  type Draft,
  type EditableDraftLine,
  type Host,
  scriptLineLengthLimit,
} from "../../../generated/swift";
import { TextArea } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Name } from "../../../ui/Name";
import { common } from "../../../ui/strings";
import { MenuButton } from "../../items/Menu";
import type { MenuAction } from "../../items/menuContents";
import { Passages, SourceButton, UnsupportedNote } from "../../podcasts/SourcePassages";
import { useSession } from "../../session/useSession";
import type { DraftEditor } from "../adapters/draftEditor";
import { isUnsupported } from "../draftState";
import { oneParagraph } from "./oneParagraph";
import { t } from "./strings";

interface Props {
  editor: DraftEditor;
  /** The server's version, which has the passages. */
  base: Draft;
  hosts: Host[];
  /** The key of its section, and its place there. */
  section: string;
  place: number;
  line: EditableDraftLine;
  /** Whether it has just been added, and so takes the focus. */
  isNew: boolean;
  onAdded: (key: string) => void;
}

/** One host's turn. A tap on the name hands it to the next host. */
export const ScriptLine = memo(function ScriptLine(props: Props) {
  const { editor, base, hosts, line, isNew } = props;
  const { key, speaker, text, doubt } = line;
  const [showsSource, setShowsSource] = useState(false);
  const actions = useLineActions(props);
  const passages = base.passages.filter(({ id }) => line.passages.includes(id));
  const name = hosts[speaker]?.name ?? "";
  const doubtID = `${key}-doubt`;

  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (isNew) field.current?.focus();
  }, [isNew]);

  return (
    <li id={key} className="script-line" tabIndex={-1} data-unsupported={isUnsupported(line)}>
      <div className="script-line-bar">
        <button
          type="button"
          className="script-speaker"
          data-accented={speaker % 2 === 0}
          aria-label={t.changeSpeaker(name)}
          onClick={() => editor.commit({ type: "changeSpeaker", key })}
        >
          <Name className="one-line" text={name} />
          <Icon name="swap" />
        </button>
        {passages.length > 0 && (
          <SourceButton isOn={showsSource} onToggle={() => setShowsSource(!showsSource)} />
        )}
        <MenuButton label={t.lineMenu} name={name} detail={text} actions={actions} />
      </div>
      <TextArea
        ref={field}
        label={t.lineOf(name)}
        placeholder={t.lineOf(name)}
        aria-describedby={doubt && doubtID}
        maxLength={scriptLineLengthLimit}
        value={text}
        onChange={(text) => editor.change({ type: "setText", key, text })}
        {...oneParagraph(editor)}
      />
      {doubt && <UnsupportedNote id={doubtID} doubt={doubt} />}
      {showsSource && <Passages passages={passages} sources={base.sources} />}
    </li>
  );
});

function useLineActions({ editor, section, place, line, onAdded }: Props): MenuAction[] {
  const session = useSession();

  function addBelow(): void {
    onAdded(editor.addLine(section, place + 1));
  }

  function move(direction: number): void {
    editor.commit({ type: "moveLine", key: line.key, direction });
  }

  function remove(): void {
    // Its text may be changed between an undo and a redo.
    let removed = line;
    function takeOut(): void {
      const lines = editor.state.get().workingCopy.sections.flatMap(({ lines }) => lines);
      removed = lines.find(({ key }) => key === line.key) ?? removed;
      editor.commit({ type: "removeLine", key: line.key });
    }
    const putBack = (): void => editor.commit({ type: "insertLine", line: removed, section, place });
    takeOut();
    if (line.text) session.offerUndo(line.text, putBack, takeOut);
  }

  return [
    { icon: "add", label: t.addLineBelow, run: addBelow },
    { icon: "up", label: common.moveUp, run: () => move(-1) },
    { icon: "down", label: common.moveDown, run: () => move(1) },
    { icon: "delete", label: t.removeLine, isDangerous: true, run: remove },
  ];
}
