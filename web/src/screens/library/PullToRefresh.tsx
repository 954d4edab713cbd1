import "./PullToRefresh.css";
import { type CSSProperties, useEffect, useRef, useState } from "react";
import { watchPull } from "../../adapters/pull";
import { Icon } from "../../components/Icon";

/** A mark that follows a pull from the top of the page, and turns while the refresh lasts. */
export function PullToRefresh({
  isBusy,
  onRefresh,
}: {
  isBusy: boolean;
  onRefresh: () => void;
}): JSX.Element {
  const [share, setShare] = useState(0);
  // A page that is redrawn in the middle of a pull must not lose it.
  const refresh = useRef(onRefresh);
  useEffect(() => {
    refresh.current = onRefresh;
  });
  useEffect(() => watchPull(setShare, () => refresh.current()), []);

  const style = { "--share": isBusy ? 1 : share } as CSSProperties;
  return (
    <div
      className="pull"
      data-ready={isBusy || share === 1}
      data-busy={isBusy}
      style={style}
      aria-hidden="true"
    >
      <Icon name="refresh" />
    </div>
  );
}
