import "./PairingSteps.css";
import { useCallback, useMemo, useState } from "react";
import type { Identity, Release, TrackPair } from "../../../generated/swift";
import { facts } from "../../../ui/facts";
import { clockTime } from "../../../ui/formatTime";
import { Name } from "../../../ui/Name";
import { useAsyncResult } from "../../../ui/useAsyncResult";
import { useSession } from "../../session/useSession";
import { AsyncContent } from "../AsyncContent";
import { editionFacts, LengthDifference } from "../Matches";
import { Step } from "../Sheet";
import { t } from "../strings";
import { useEdit } from "../useEdit";
import { PreviewStep } from "./PreviewStep";

interface Props {
  album: string;
  release: Release;
  onBack: () => void;
}

/** Sets an album's tracks beside a release's, for the owner to correct, and then previews the match. */
export function PairingSteps({ album, release, onBack }: Props): JSX.Element {
  const { tidyAPI } = useSession();
  const edit = useEdit();
  const proposal = useAsyncResult(
    useCallback(
      (signal: AbortSignal) => tidyAPI.ask("pairRelease", { album, release: release.id }, undefined, signal),
      [tidyAPI, album, release],
    ),
  );
  const [corrected, setCorrected] = useState<TrackPair[]>();
  const [isPreviewing, setPreviewing] = useState(false);
  const pairs = corrected ?? proposal.data?.pairs;
  const identities = proposal.data?.identities;

  const bindings = useMemo(
    () =>
      (pairs ?? []).flatMap(({ item, identity: place }) => {
        const identity = identities?.[place ?? -1];
        return identity ? [{ item: item.id, identity }] : [];
      }),
    [pairs, identities],
  );
  const preview = useCallback(
    (signal: AbortSignal) => tidyAPI.ask("identify", {}, { album, bindings, isPreview: true }, signal),
    [tidyAPI, album, bindings],
  );

  /** A track that had that place gets this one's in exchange. */
  function pair(changed: TrackPair, place: number | undefined): void {
    const placeOf = (one: TrackPair): number | undefined => {
      if (one === changed) return place;
      return place !== undefined && one.identity === place ? changed.identity : one.identity;
    };
    setCorrected(pairs?.map((one) => ({ ...one, identity: placeOf(one) })));
  }

  const words = t.identify;
  return (
    <>
      <Step
        isHidden={isPreviewing}
        onBack={onBack}
        next={{ label: words.preview, isDisabled: bindings.length === 0, run: () => setPreviewing(true) }}
      >
        <div>
          <h3>
            <Name text={facts(release.title, editionFacts(release))} />
          </h3>
          {pairs && <p className="quiet">{words.paired(bindings.length, pairs.length)}</p>}
        </div>
        <AsyncContent answer={proposal} service="musicBrainz">
          {({ identities }) => (
            <ul className="pairs">
              {pairs?.map((one) => (
                <Pair
                  key={one.item.id}
                  pair={one}
                  identities={identities}
                  onPair={(place) => pair(one, place)}
                />
              ))}
            </ul>
          )}
        </AsyncContent>
      </Step>
      {isPreviewing && (
        <PreviewStep
          preview={preview}
          apply={() => edit("identify", {}, { album, bindings })}
          onBack={() => setPreviewing(false)}
        />
      )}
    </>
  );
}

interface PairProps {
  pair: TrackPair;
  identities: Identity[];
  onPair: (place: number | undefined) => void;
}

function Pair({ pair: { item, identity: place }, identities, onPair }: PairProps): JSX.Element {
  const duration = identities[place ?? -1]?.duration;
  const hasDiscs = identities.some(({ disc = 1 }) => disc > 1);
  const labels = identities.map(
    ({ disc, number, title }, index) => `${hasDiscs ? `${disc}-` : ""}${number ?? index + 1}. ${title}`,
  );
  return (
    <li>
      <p>
        <Name className="one-line" text={item.title} />
        {item.duration !== undefined && <span className="quiet figures">{clockTime(item.duration)}</span>}
        <LengthDifference milliseconds={duration && item.duration ? duration - item.duration : undefined} />
      </p>
      <select
        className="text-field"
        aria-label={item.title}
        data-paired={place !== undefined}
        value={place ?? ""}
        onChange={({ target }) => onPair(target.value === "" ? undefined : Number(target.value))}
      >
        <option value="">{t.identify.unpaired}</option>
        {labels.map((label, index) => (
          <option key={label} value={index}>
            {label}
          </option>
        ))}
      </select>
    </li>
  );
}
