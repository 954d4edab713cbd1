import { useCallback, useMemo, useState } from "react";
import type { Identity, IdentityOffer, Item, RecordingMatch } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { facts } from "../../../ui/facts";
import { clockTime } from "../../../ui/formatTime";
import { common } from "../../../ui/strings";
import { useAsyncResult } from "../../../ui/useAsyncResult";
import { useQuery } from "../../../ui/useQuery";
import { Cover } from "../../artwork/Cover";
import { realCredit } from "../../library/artistNames";
import { useSession } from "../../session/useSession";
import { AsyncContent, LoadingStep } from "../AsyncContent";
import { editionFacts, LengthDifference, Match, Matches } from "../Matches";
import { Hint, Sheet, Step } from "../Sheet";
import { t } from "../strings";
import { TidyProblem } from "../TidyProblem";
import { AdoptStep, BindStep } from "./IdentitySteps";
import { type Names, NamesForm } from "./NamesForm";

/** Finds out what a track is: from the library's own fingerprints, from AcoustID, or from MusicBrainz. */
export function IdentifyDialog({ track }: { track: string }): JSX.Element {
  const { offlineMetadata } = useSession();
  const {
    data: item,
    error,
    retry,
  } = useAsyncResult(useCallback(() => offlineMetadata.item(track), [offlineMetadata, track]));
  return (
    <Sheet
      title={t.identify.title}
      detail={facts(item?.title, item?.duration && clockTime(item.duration)) || common.loading}
      cover={<Cover artwork={item?.artwork} name={item?.album ?? ""} size="small" />}
    >
      {item ? <Steps item={item} /> : <LoadingStep error={error} onRetry={retry} />}
    </Sheet>
  );
}

function Steps({ item }: { item: Item }): JSX.Element {
  const { tidyAPI } = useSession();
  const { id } = item;
  const words = t.identify;
  const known = useMemo(
    () => ({ title: item.title, artist: realCredit(item.artist), album: item.album ?? "" }),
    [item],
  );
  const [typed, setTyped] = useState<Names>();
  const [choice, setChoice] = useState<Identity | IdentityOffer>();

  const recognition = useAsyncResult(
    useCallback(
      (signal: AbortSignal) => tidyAPI.ask("recognition", { item: id }, undefined, signal),
      [tidyAPI, id],
    ),
  );
  const offer = recognition.data?.offer;
  // What the library recognises by itself is no business of an outside service, unless the owner searches.
  const names = typed ?? (recognition.isBusy || offer ? undefined : known);
  const search = useCallback(
    (signal: AbortSignal) => tidyAPI.ask("searchRecordings", { item: id, ...names }, undefined, signal),
    [tidyAPI, id, names],
  );
  const listen = useCallback(
    (signal: AbortSignal) => tidyAPI.ask("recordingsByEar", { item: id }, undefined, signal),
    [tidyAPI, id],
  );
  const hasKey = useQuery(tidyAPI.settings()).data?.hasAcoustIDKey;
  const found = useAsyncResult(names && search);
  const heard = useAsyncResult(names && hasKey ? listen : undefined);

  const onBack = (): void => setChoice(undefined);
  return (
    <>
      <Step isHidden={choice !== undefined}>
        {offer && (
          <section>
            <h3>{words.recognised}</h3>
            <p className="quiet">{words.recognisedHint}</p>
            <Matches label={words.recognised}>
              <Match
                title={offer.title}
                details={[offer.artist, offer.album]}
                onChoose={() => setChoice(offer)}
              />
            </Matches>
          </section>
        )}
        <NamesForm initial={known} titleLabel={t.fields.title} onSearch={setTyped} />
        <TidyProblem error={recognition.error?.code === "offline" ? undefined : recognition.error} />
        {names && hasKey && (
          <section>
            <h3>{words.byEar}</h3>
            <AsyncContent
              answer={heard}
              service="acoustID"
              skeleton={<p className="quiet">{words.listening}</p>}
            >
              {(matches) =>
                matches.length === 0 ? (
                  <p className="quiet">{words.noneByEar}</p>
                ) : (
                  <Recordings label={words.byEar} matches={matches} firstCount={3} onChoose={setChoice} />
                )
              }
            </AsyncContent>
          </section>
        )}
        {(names || !offer) && (
          <section>
            <h3>{words.byName}</h3>
            <AsyncContent answer={names ? found : { ...found, isBusy: true }} service="musicBrainz">
              {(matches) =>
                matches.length === 0 ? (
                  <Hint>{words.noneByName}</Hint>
                ) : (
                  <Recordings label={words.byName} matches={matches} onChoose={setChoice} />
                )
              }
            </AsyncContent>
          </section>
        )}
      </Step>
      {choice &&
        ("source" in choice ? (
          <AdoptStep item={id} source={choice.source} onBack={onBack} />
        ) : (
          <BindStep item={item} identity={choice} onBack={onBack} />
        ))}
    </>
  );
}

interface RecordingsProps {
  label: string;
  matches: RecordingMatch[];
  /** How many show until more are asked for. */
  firstCount?: number;
  onChoose: (identity: Identity) => void;
}

function Recordings({ label, matches, firstCount, onChoose }: RecordingsProps): JSX.Element {
  const [count, setCount] = useState(firstCount ?? matches.length);
  return (
    <>
      <Matches label={label}>
        {matches.slice(0, count).map(({ identity, lengthDifference }) => {
          const { recordingID, title, credit, release, disc, number } = identity;
          return (
            <Match
              key={`${recordingID} ${release?.id} ${disc} ${number}`}
              title={title}
              details={[credit?.text, release && facts(release.title, editionFacts(release))]}
              note={<LengthDifference milliseconds={lengthDifference} />}
              onChoose={() => onChoose(identity)}
            />
          );
        })}
      </Matches>
      {count < matches.length && (
        <Button tone="bare" onClick={() => setCount(matches.length)}>
          {t.identify.showMore(matches.length - count)}
        </Button>
      )}
    </>
  );
}
