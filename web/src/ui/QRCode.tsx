import "./QRCode.css";

/** The light border that readers need, in modules. */
const margin = 4;

/** Always dark on light, since not every reader takes the reverse. */
export function QRCode({ rows, label }: { rows: string[] | undefined; label: string }): JSX.Element {
  const side = (rows?.length ?? 0) + 2 * margin;
  const squares = (rows ?? []).flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      className="qr-code"
      role="img"
      aria-hidden={!rows}
      aria-label={rows && label}
      viewBox={`${-margin} ${-margin} ${side} ${side}`}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
