import "./TranscriptPane.css";
import { type KeyboardEvent, useCallback, useEffect, useRef } from "react";
import type { Item } from "../../generated/swift";
import { scrollBehavior } from "../../platform/browser/viewport";
import { Button } from "../../ui/Button";
import { LoadFailure, Skeleton } from "../../ui/Loaded";
import { useQuery } from "../../ui/useQuery";
import { t as podcastsStrings } from "../podcasts/strings";
import { TranscriptLines } from "../podcasts/TranscriptLines";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

const scrollingKeys = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End", "Tab"];

/** Keeps the line that is being said in the middle, until the listener scrolls. */
export function TranscriptPane({ item }: { item: Item }): JSX.Element {
  const { player, podcastsAPI } = useSession();
  const { data: transcript, error, retry } = useQuery(podcastsAPI.transcript(item));
  const { line, isFollowing } = useView("transcript");
  const pane = useRef<HTMLElement>(null);
  const isPlaced = useRef(false);
  const follow = useCallback(() => player.send({ type: "transcript", event: { type: "follow" } }), [player]);
  const leave = useCallback(() => player.send({ type: "transcript", event: { type: "scrolled" } }), [player]);

  useEffect(() => follow(), [follow]);
  useEffect(() => {
    const element = pane.current;
    const lit = transcript && element?.querySelectorAll<HTMLElement>(".transcript-line")[line ?? 0];
    if (!element || !lit || !isFollowing) return;
    // One that is taller than the pane is read from its top.
    const top = lit.offsetTop - Math.max((element.clientHeight - lit.offsetHeight) / 2, 0);
    element.scrollTo({ top, behavior: isPlaced.current ? scrollBehavior() : "auto" });
    isPlaced.current = line !== undefined;
  }, [transcript, line, isFollowing]);

  return (
    <div className="transcript-pane">
      <section
        ref={pane}
        aria-label={podcastsStrings.transcript}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: lines with estimated times are no buttons to scroll by.
        tabIndex={0}
        onWheel={leave}
        onTouchMove={leave}
        onKeyDown={({ key, shiftKey }: KeyboardEvent) => scrollingKeys.includes(key) && !shiftKey && leave()}
      >
        {transcript && <TranscriptLines item={item} transcript={transcript} onStudy={leave} />}
        {!transcript &&
          (error ? <LoadFailure error={error} onRetry={retry} /> : <Skeleton className="rows" count={4} />)}
      </section>
      {transcript && !isFollowing && (
        <Button tone="primary" onClick={follow}>
          {t.followTranscript}
        </Button>
      )}
    </div>
  );
}
