import "./Badge.css";

/** A word that sets a row apart. */
export function Badge({ text, isQuiet }: { text: string; isQuiet?: boolean }): JSX.Element {
  return (
    <span className="badge" data-quiet={isQuiet}>
      {text}
    </span>
  );
}
