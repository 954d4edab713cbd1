import "./TranscriptLines.css";
import { memo, useMemo, useState } from "react";
import type { Item, Transcript, TranscriptLine } from "../../generated/swift";
import { clockTime } from "../../ui/formatTime";
import { Name } from "../../ui/Name";
import { useSession } from "../session/useSession";
import { Passages, SourceButton, UnsupportedNote } from "./SourcePassages";
import { useTranscriptPosition } from "./useTranscript";

interface Props {
  item: Item;
  transcript: Transcript;
  /** The listener has opened a line's source, to read it. */
  onStudy?: () => void;
}

/** Who says what, with the line that is being said lit, and each line's source a tap away. */
export function TranscriptLines(props: Props): JSX.Element {
  const { lines } = props.transcript;
  const current = useTranscriptPosition(props.item)?.line;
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
    <li className="transcript-line" aria-current={isCurrent}>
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
      {passages.length > 0 && <SourceButton isOn={showsSource} onToggle={toggleSource} />}
      {doubt && <UnsupportedNote doubt={doubt} />}
      {showsSource && <Passages passages={passages} sources={transcript.sources} />}
    </li>
  );
});
