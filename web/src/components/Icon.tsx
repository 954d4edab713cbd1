import "./Icon.css";

export type IconName =
  | "back"
  | "backspace"
  | "close"
  | "copy"
  | "create"
  | "edit"
  | "forward"
  | "hide"
  | "history"
  | "library"
  | "music"
  | "next"
  | "offline"
  | "pause"
  | "play"
  | "playlist"
  | "previous"
  | "refresh"
  | "remove"
  | "search"
  | "show"
  | "warning"
  | "you";

/** Decoration in the colour and size of the text around it. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return <span className="icon" data-icon={name} aria-hidden="true" />;
}
