import "./LyricsPane.css";
import { useEffect, useLayoutEffect, useRef } from "react";
import type { Lyrics } from "../../generated/swift";
import { scrollBehavior } from "../../platform/browser/viewport";
import { Name } from "../../ui/Name";
import { useObservable } from "../../ui/useObservable";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** After scrolling by hand, the reader is left in peace for this long. */
const readingTime = 4000;

/** Timed lyrics follow the song, and a tap on a line goes there. */
export function LyricsPane({ item, lyrics: { lines } }: { item: string; lyrics: Lyrics }): JSX.Element {
  const { core, player } = useSession();
  const sung = lines[useObservable(core.lyricsLine) ?? -1]?.start;
  const pane = useRef<HTMLElement>(null);
  const scrolledAt = useRef(0);
  const isPlaced = useRef(false);

  useLayoutEffect(() => {
    player.send({ type: "lyrics", item, starts: lines.flatMap(({ start }) => start ?? []) });
  }, [player, item, lines]);

  useEffect(() => {
    const line = sung === undefined ? null : pane.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!pane.current || !line || Date.now() - scrolledAt.current < readingTime) return;
    const top = line.offsetTop - pane.current.clientHeight * 0.35;
    pane.current.scrollTo({ top, behavior: isPlaced.current ? scrollBehavior() : "auto" });
    isPlaced.current = true;
  }, [sung]);

  function seek(position: number): void {
    scrolledAt.current = 0;
    player.send({ type: "seek", position });
  }

  const noteScroll = (): void => {
    scrolledAt.current = Date.now();
  };
  return (
    <section
      ref={pane}
      className="lyrics"
      aria-label={t.lyrics}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: plain lyrics have no button to scroll them by.
      tabIndex={0}
      onWheel={noteScroll}
      onTouchMove={noteScroll}
    >
      {lines
        .map((line, place) => ({ ...line, place }))
        .map(({ start, text, place }) =>
          start === undefined || text === "" ? (
            <p key={place}>
              <Name text={text} />
            </p>
          ) : (
            <button key={place} type="button" aria-current={start === sung} onClick={() => seek(start)}>
              <Name text={text} />
            </button>
          ),
        )}
    </section>
  );
}
