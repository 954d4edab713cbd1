import "./ProgressBar.css";
import type { JobProgress } from "../generated/swift";

/** With no total, it shows only that something is going on. */
export function ProgressBar({ label, progress }: { label: string; progress?: JobProgress }): JSX.Element {
  const known = progress?.total ? progress : undefined;
  return <progress className="progress-bar" aria-label={label} value={known?.done} max={known?.total} />;
}
