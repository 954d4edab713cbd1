import "./PullToRefresh.css";
import { type CSSProperties, useEffect, useRef, useState } from "react";
import { watchPull } from "../../adapters/pull";
import { Icon } from "../../components/Icon";

/** A mark that follows a pull from the top of the page. */
export function PullToRefresh({ onRefresh }: { onRefresh: () => void }): JSX.Element {
  const [share, setShare] = useState(0);
  // A page that is redrawn in the middle of a pull must not lose it.
  const refresh = useRef(onRefresh);
  useEffect(() => {
    refresh.current = onRefresh;
  });
  useEffect(() => watchPull(setShare, () => refresh.current()), []);

  const style = { "--share": share } as CSSProperties;
  return (
    <div className="pull" data-ready={share === 1} style={style} aria-hidden="true">
      <Icon name="refresh" />
    </div>
  );
}
