import "./FileDropZone.css";
import { type ChangeEvent, useRef } from "react";
import { Button } from "./Button";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  hint: string;
  accept?: string;
  multiple?: boolean;
  onChoose: (files: File[]) => void;
}

/** Invites a drop, and has the button for a phone, where nothing can be dropped. */
export function FileDropZone({ icon, label, hint, onChoose, ...rest }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    onChoose([...(target.files ?? [])]);
    // Choosing the same file again is a change too.
    target.value = "";
  }

  return (
    <div className="file-drop-zone">
      <Icon name={icon} />
      <Button tone="primary" onClick={() => input.current?.click()}>
        {label}
      </Button>
      <p className="quiet">{hint}</p>
      <input ref={input} type="file" hidden onChange={choose} {...rest} />
    </div>
  );
}
