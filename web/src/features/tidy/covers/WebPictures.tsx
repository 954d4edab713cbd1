import { type FormEvent, useCallback, useState } from "react";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { common } from "../../../ui/strings";
import { useAsyncResult } from "../../../ui/useAsyncResult";
import { useSession } from "../../session/useSession";
import { AsyncContent } from "../AsyncContent";
import { Hint } from "../Sheet";
import { t } from "../strings";
import { AddressForm, type PictureInput } from "./OwnPicture";
import { Candidates, PictureGridSkeleton } from "./PictureGrid";

interface Props {
  words: string;
  input: PictureInput;
  onChoose: (address: string) => void;
}

/** An image search: here through the owner's SearXNG, or else in another tab. The server knows which. */
export function WebPictures({ words, input, onChoose }: Props): JSX.Element {
  const { tidyAPI } = useSession();
  const [text, setText] = useState(words);
  const [query, setQuery] = useState({ q: words });
  const answer = useAsyncResult(
    useCallback(
      (signal: AbortSignal) => tidyAPI.ask("webPictures", query, undefined, signal),
      [tidyAPI, query],
    ),
  );

  function search(event: FormEvent): void {
    event.preventDefault();
    setQuery({ q: text });
  }

  if (answer.error?.code === "notSetUp") return <GoogleImages words={words} input={input} />;
  return (
    <>
      <form className="field-row" onSubmit={search}>
        <Field label={t.cover.searchFor} enterKeyHint="search" value={text} onChange={setText} />
        <Button type="submit" disabled={text.trim() === ""}>
          {common.search}
        </Button>
      </form>
      <AsyncContent answer={answer} service="searxng" skeleton={<PictureGridSkeleton />}>
        {(candidates) =>
          candidates.length === 0 ? (
            <Hint>{t.cover.noneOnTheWeb}</Hint>
          ) : (
            <Candidates candidates={candidates} onChoose={onChoose} />
          )
        }
      </AsyncContent>
      {answer.error && <GoogleImages words={text} input={input} />}
    </>
  );
}

function GoogleImages({ words, input }: Omit<Props, "onChoose">): JSX.Element {
  const address = `https://www.google.com/search?${new URLSearchParams({ tbm: "isch", q: words })}`;
  return (
    <>
      <p className="quiet">{t.cover.googleHint(words)}</p>
      <a className="button" data-tone="primary" href={address} target="_blank" rel="noopener noreferrer">
        {t.cover.google}
        <Icon name="link" />
      </a>
      <AddressForm {...input} />
    </>
  );
}
