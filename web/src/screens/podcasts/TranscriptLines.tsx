import "./TranscriptLines.css";
import { memo, useEffect, useMemo, useRef, useState } from "react";
import { scrollBehavior } from "../../adapters/viewport";
import { IconButton } from "../../components/Button";
import { Icon } from "../../components/Icon";
import { Name } from "../../components/Name";
import { clockTime } from "../../format";
import type { Item, Transcript, TranscriptLine } from "../../generated/swift";
import { useSession } from "../../hooks";
import { t } from "../../strings";
import { SourceLink } from "./SourceLink";
import { usePlace } from "./useTranscript";

interface Props {
  item: Item;
  transcript: Transcript;
  /** The listener has opened a line's source, to read it. */
  onStudy?: () => void;
}

/** Who says what, with the line that is being said lit, and each line's source a tap away. */
export function TranscriptLines(props: Props): JSX.Element {
  const { lines } = props.transcript;
  const current = usePlace(props.item)?.line;
  const speakers = useMemo(() => [...new Set(lines.map(({ speaker }) => speaker))], [lines]);
  return (
    <ol className="transcript-lines">
      {[...lines.entries()].map(([place, line]) => (
        <Line
          key={place}
          {...props}
          line={line}
          isCurrent={place === current}
          isAccented={speakers.indexOf(line.speaker) % 2 === 0}
        />
      ))}
    </ol>
  );
}

interface LineProps extends Props {
  line: TranscriptLine;
  isCurrent: boolean;
  isAccented: boolean;
}

const Line = memo(function Line({ item, transcript, onStudy, line, isCurrent, isAccented }: LineProps) {
  const { player } = useSession();
  const [showsSource, setShowsSource] = useState(false);
  const { speaker, text, start, isExact, doubt } = line;
  const passages = transcript.passages.filter(({ id }) => line.passages.includes(id));

  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const passage = showsSource ? element.current?.querySelector("figure") : undefined;
    passage?.scrollIntoView({ block: "nearest", behavior: scrollBehavior() });
  }, [showsSource]);

  function toggleSource(): void {
    if (!showsSource) onStudy?.();
    setShowsSource(!showsSource);
  }

  const turn = (
    <>
      <span className="transcript-speaker" data-accented={isAccented}>
        <Name text={speaker} /> {isExact && <span className="figures">{clockTime(start)}</span>}
      </span>{" "}
      <Name className="transcript-text" text={text} />
    </>
  );
  return (
    <li ref={element} className="transcript-line" aria-current={isCurrent}>
      {isExact ? (
        <button
          type="button"
          className="transcript-turn"
          onClick={() => player.send({ type: "playFrom", item, start, isExact })}
        >
          {turn}
        </button>
      ) : (
        <p className="transcript-turn">{turn}</p>
      )}
      {passages.length > 0 && (
        <IconButton
          className="toggle"
          icon="source"
          label={t.showSource}
          aria-expanded={showsSource}
          data-on={showsSource}
          onClick={toggleSource}
        />
      )}
      {doubt && (
        <p className="transcript-doubt" data-kind={doubt.kind}>
          <Icon name="warning" />
          <Name text={t.doubt(doubt)} />
        </p>
      )}
      {showsSource &&
        passages.map(({ id, source: place, heading, text }) => {
          const source = transcript.sources[place];
          return (
            <figure key={id} className="transcript-passage">
              <blockquote>
                {heading && <Name className="one-line quiet" text={heading} />}
                <Name text={text} />
              </blockquote>
              <figcaption>{source && <SourceLink source={source} />}</figcaption>
            </figure>
          );
        })}
    </li>
  );
});
