import "./Icon.css";

export type IconName =
  | "back"
  | "close"
  | "create"
  | "forward"
  | "hide"
  | "library"
  | "music"
  | "next"
  | "offline"
  | "pause"
  | "play"
  | "previous"
  | "show"
  | "warning"
  | "you";

/** Decoration in the colour and size of the text around it. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return <span className="icon" data-icon={name} aria-hidden="true" />;
}
