import type { NoteRun } from "../../generated/swift";
import { webAddress } from "../../platform/webAddress";
import { LoadProblem } from "../../ui/Loaded";
import { languageOf } from "../../ui/languageOf";
import { useQuery } from "../../ui/useQuery";
import { useSession } from "../session/useSession";

/** A feed's notes. They come as text and links, and so can be nothing else. */
export function ShowNotesText({ id }: { id: string }): JSX.Element {
  const { data, error, retry } = useQuery(useSession().podcastsAPI.showNotes(id));
  return (
    <div className="show-notes">
      <LoadProblem error={error} hasData onRetry={retry} />
      {[...(data?.paragraphs ?? []).entries()].map(([place, { runs, isListItem }]) => (
        <p key={place} data-list={isListItem} lang={languageOf(runs[0]?.text)}>
          {[...runs.entries()].map(([index, run]) => (
            <Run key={index} {...run} />
          ))}
        </p>
      ))}
    </div>
  );
}

function Run({ text, address }: NoteRun): JSX.Element {
  const url = webAddress(address);
  if (!url) return <span>{text}</span>;
  return (
    <a href={url.href} title={url.hostname} target="_blank" rel="noopener noreferrer">
      {text}
    </a>
  );
}
