import type { KeyboardEvent } from "react";
import type { DraftEditor } from "../adapters/draftEditor";

/** Safari has ended a composition before it reports the Enter that did so, which only the key's code tells. */
const composingKeyCode = 229;

interface Behaviour {
  enterKeyHint: "done";
  onBlur: () => void;
  onKeyDown: (event: KeyboardEvent<HTMLTextAreaElement>) => void;
}

/** For a title or a line: Enter leaves the field, and leaving it saves. */
export function oneParagraph(editor: DraftEditor): Behaviour {
  return { enterKeyHint: "done", onBlur: editor.saveQuietly, onKeyDown: leaveOnEnter };
}

function leaveOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  const isComposing = event.nativeEvent.isComposing || event.keyCode === composingKeyCode;
  if (event.key !== "Enter" || isComposing) return;
  event.preventDefault();
  event.currentTarget.blur();
}
