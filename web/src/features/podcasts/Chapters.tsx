import "./Chapters.css";
import type { Chapter, Item } from "../../generated/swift";
import { Choice, Choices } from "../../ui/Choices";
import { clockTime } from "../../ui/formatTime";
import { useSession } from "../session/useSession";
import { useTranscriptPosition } from "./useTranscript";

interface Props {
  item: Item;
  chapters: Chapter[];
  onChosen?: () => void;
}

/** A tap plays the episode from that chapter. */
export function Chapters({ item, chapters, onChosen }: Props): JSX.Element {
  const { player } = useSession();
  const current = useTranscriptPosition(item)?.chapter;

  function play({ start }: Chapter): void {
    player.send({ type: "playFrom", item, start, isExact: true });
    onChosen?.();
  }
  return (
    <Choices>
      {[...chapters.entries()].map(([place, chapter]) => (
        <Choice
          key={place}
          icon={<span className="chapter-number quiet figures">{place + 1}</span>}
          label={chapter.title}
          note={clockTime(chapter.start)}
          isCurrent={place === current}
          onChoose={() => play(chapter)}
        />
      ))}
    </Choices>
  );
}
