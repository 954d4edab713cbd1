import { type FormEvent, useCallback, useState } from "react";
import { useSession } from "../../hooks";
import { t } from "../../strings";
import { Button } from "../Button";
import { Field } from "../Field";
import { Icon } from "../Icon";
import { AddressForm, type Inlet } from "./OwnPicture";
import { Candidates, PictureGridSkeleton } from "./PictureGrid";
import { Answered, Hint } from "./Sheet";
import { useAnswer } from "./useAnswer";

interface Props {
  words: string;
  inlet: Inlet;
  onChoose: (address: string) => void;
}

/** An image search: here through the owner's SearXNG, or else in another tab. The server knows which. */
export function WebPictures({ words, inlet, onChoose }: Props): JSX.Element {
  const { tidy } = useSession();
  const [text, setText] = useState(words);
  const [query, setQuery] = useState({ q: words });
  const answer = useAnswer(
    useCallback((signal: AbortSignal) => tidy.ask("webPictures", query, undefined, signal), [tidy, query]),
  );

  function search(event: FormEvent): void {
    event.preventDefault();
    setQuery({ q: text });
  }

  if (answer.error?.code === "notSetUp") return <GoogleImages words={words} inlet={inlet} />;
  return (
    <>
      <form className="field-row" onSubmit={search}>
        <Field label={t.tidy.cover.searchFor} enterKeyHint="search" value={text} onChange={setText} />
        <Button type="submit" disabled={text.trim() === ""}>
          {t.search}
        </Button>
      </form>
      <Answered answer={answer} service="searxng" skeleton={<PictureGridSkeleton />}>
        {(candidates) =>
          candidates.length === 0 ? (
            <Hint>{t.tidy.cover.noneOnTheWeb}</Hint>
          ) : (
            <Candidates candidates={candidates} onChoose={onChoose} />
          )
        }
      </Answered>
      {answer.error && <GoogleImages words={text} inlet={inlet} />}
    </>
  );
}

function GoogleImages({ words, inlet }: Omit<Props, "onChoose">): JSX.Element {
  const address = `https://www.google.com/search?${new URLSearchParams({ tbm: "isch", q: words })}`;
  return (
    <>
      <p className="quiet">{t.tidy.cover.googleHint(words)}</p>
      <a className="button" data-tone="primary" href={address} target="_blank" rel="noopener noreferrer">
        {t.tidy.cover.google}
        <Icon name="link" />
      </a>
      <AddressForm {...inlet} />
    </>
  );
}
