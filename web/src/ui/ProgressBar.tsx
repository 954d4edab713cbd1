import "./ProgressBar.css";
import type { JobProgress } from "../generated/swift";

/** Until something is done, it shows only that something is going on. */
export function ProgressBar({ label, progress }: { label: string; progress?: JobProgress }): JSX.Element {
  const known = progress?.done ? progress : undefined;
  return <progress className="progress-bar" aria-label={label} value={known?.done} max={known?.total} />;
}
