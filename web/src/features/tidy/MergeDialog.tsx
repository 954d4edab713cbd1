import "./MergeDialog.css";
import { useCallback, useState } from "react";
import type { SearchHit } from "../../generated/swift";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { useClose } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useAsyncResult } from "../../ui/useAsyncResult";
import { Cover } from "../artwork/Cover";
import { creditName } from "../library/artistNames";
import { useSession } from "../session/useSession";
import { AsyncContent } from "./AsyncContent";
import { Match, Matches } from "./Matches";
import { Hint, Sheet, Step } from "./Sheet";
import { t } from "./strings";
import { TidyProblem } from "./TidyProblem";
import { useEdit } from "./useEdit";

const hitLimit = 30;

type MergeSubject = Pick<SearchHit, "id" | "title" | "artist" | "artwork">;

interface Props {
  kind: "album" | "artist";
  source: MergeSubject;
}

/** Merges an album or an artist into another, which is found by search. */
export function MergeDialog({ kind, source }: Props): JSX.Element {
  const { tidyAPI } = useSession();
  const [text, setText] = useState(source.title);
  const [target, setTarget] = useState<MergeSubject>();
  const search = useCallback(
    (signal: AbortSignal) =>
      tidyAPI.ask("search", { q: text, scope: `${kind}s`, limit: hitLimit }, undefined, signal),
    [tidyAPI, kind, text],
  );
  const found = useAsyncResult(text.trim() ? search : undefined);
  const words = t.merge[kind];
  return (
    <Sheet title={words.title} detail={source.title} cover={<SubjectCover kind={kind} source={source} />}>
      <Step isHidden={target !== undefined}>
        <Field label={words.into} enterKeyHint="search" value={text} onChange={setText} />
        {/* The last results stay while the next are on their way, or each letter would make the list flash. */}
        <AsyncContent answer={{ ...found, isBusy: found.isBusy && !found.data }}>
          {({ results }) => {
            const others = results.filter(({ id }) => id !== source.id);
            if (others.length === 0) return <Hint>{words.noOther}</Hint>;
            return (
              <Matches label={common.results}>
                {others.map((hit) => (
                  <Match
                    key={hit.id}
                    title={hit.title}
                    details={[creditName(hit.artist)]}
                    leading={<SubjectCover kind={kind} source={hit} />}
                    onChoose={() => setTarget(hit)}
                  />
                ))}
              </Matches>
            );
          }}
        </AsyncContent>
      </Step>
      {target && (
        <ConfirmStep kind={kind} source={source} target={target} onBack={() => setTarget(undefined)} />
      )}
    </Sheet>
  );
}

function SubjectCover({
  kind,
  source: { artwork, title },
  isLarge,
}: Props & { isLarge?: boolean }): JSX.Element {
  return (
    <Cover artwork={artwork} name={title} size={isLarge ? "medium" : "small"} isRound={kind === "artist"} />
  );
}

function ConfirmStep({
  kind,
  source,
  target,
  onBack,
}: Props & { target: MergeSubject; onBack: () => void }): JSX.Element {
  const edit = useEdit();
  const close = useClose();
  const action = useAction();
  const merger = { into: target.id };
  const merge = (): Promise<unknown> =>
    kind === "album"
      ? edit("mergeAlbums", { album: source.id }, merger)
      : edit("mergeArtists", { artist: source.id }, merger);
  const figure = (subject: MergeSubject): JSX.Element => (
    <figure>
      <SubjectCover kind={kind} source={subject} isLarge />
      <figcaption>
        <Name className="two-lines" text={subject.title} />
        <Name className="one-line quiet" text={creditName(subject.artist)} />
      </figcaption>
    </figure>
  );
  return (
    <Step
      status={<TidyProblem error={action.error} />}
      onBack={onBack}
      next={{
        label: t.merge.verb,
        isDisabled: action.isBusy,
        run: () => action.run(() => merge().then(close)),
      }}
    >
      <div className="merge-preview">
        {figure(source)}
        <Icon name="becomes" />
        {figure(target)}
      </div>
      <Hint>{t.merge[kind].outcome(source.title, target.title)}</Hint>
    </Step>
  );
}
