import "./VoiceList.css";
import { type ReactNode, useEffect } from "react";
import type { SpokenLanguage, Voice } from "../../generated/swift";
import { spokenLanguage } from "../../platform/browser/language";
import { IconButton } from "../../ui/Button";
import { byteSize } from "../../ui/byteSize";
import { facts } from "../../ui/facts";
import { Icon } from "../../ui/Icon";
import { LoadProblem } from "../../ui/Loaded";
import { Problem, RequestProblem } from "../../ui/Problem";
import { ProgressBar } from "../../ui/ProgressBar";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useObservable } from "../../ui/useObservable";
import { useQuery } from "../../ui/useQuery";
import { useSession } from "../session/useSession";
import { t as createStrings } from "./create/strings";
import { t } from "./strings";
import { troubleDetail } from "./troubleText";

interface Props {
  voices: Voice[];
  /** That of the episode, if it is known. */
  language: SpokenLanguage | undefined;
  chosen: Voice | undefined;
  onChoose: (voice: string | undefined) => void;
}

/** Each voice can be heard, or first installed, before it is chosen. */
export function VoiceList({ voices, language, chosen, onChoose }: Props): JSX.Element {
  const { voicePreview, studioAPI } = useSession();
  const { data, error, retry } = useQuery(studioAPI.voices());
  useEffect(() => voicePreview.stop, [voicePreview]);
  return (
    <div>
      <ul className="voices" aria-label={t.voice.all}>
        <li>
          <Option name={t.voice.best} isChosen={!chosen} onChoose={() => onChoose(undefined)}>
            {t.voice.bestHint}
          </Option>
        </li>
        {voices.map((voice) => (
          <VoiceRow
            key={voice.id}
            voice={voice}
            language={language}
            isChosen={voice.id === chosen?.id}
            onChoose={() => onChoose(voice.id)}
          />
        ))}
      </ul>
      <LoadProblem error={error} hasData={Boolean(data)} onRetry={retry} />
    </div>
  );
}

interface Choosable {
  isChosen: boolean;
  onChoose: () => void;
}

function Option({
  name,
  isChosen,
  onChoose,
  children,
}: Choosable & { name: string; children: ReactNode }): JSX.Element {
  return (
    <button type="button" className="voice-option" aria-pressed={isChosen} onClick={onChoose}>
      <Icon name="chosen" />
      <span className="one-line">{name}</span> <span className="quiet">{children}</span>
    </button>
  );
}

function VoiceRow({
  voice,
  language,
  ...choice
}: Choosable & Pick<Props, "language"> & { voice: Voice }): JSX.Element {
  const { voicePreview, studioAPI } = useSession();
  const sample = useObservable(voicePreview.current);
  const action = useAction();
  const { id, name, engine, bytesToFetch, progress, trouble } = voice;
  const status = sample?.voice === id ? sample.status : undefined;
  const isSounding = status === "loading" || status === "playing";
  const installing = common.actOn(t.voice.install, name);
  return (
    <li>
      <Option name={name} {...choice}>
        {facts(
          !language && voice.language && createStrings.languages[voice.language],
          t.voice.engines[engine],
          bytesToFetch > 0 && t.voice.toDownload(byteSize(bytesToFetch)),
        )}
      </Option>
      {bytesToFetch > 0 ? (
        <IconButton
          icon="download"
          label={installing}
          disabled={action.isBusy || progress !== undefined}
          onClick={() => action.run(() => studioAPI.install(voice))}
        />
      ) : (
        <IconButton
          icon={isSounding ? "stop" : "play"}
          label={common.actOn(t.voice.sample, name)}
          aria-pressed={isSounding}
          aria-busy={status === "loading"}
          onClick={
            isSounding
              ? voicePreview.stop
              : () => voicePreview.play(id, voice.language ?? language ?? spokenLanguage)
          }
        />
      )}
      {progress && <ProgressBar label={installing} progress={progress} />}
      {trouble && !progress && <Problem text={t.voice.cannotInstall(troubleDetail(trouble))} />}
      {status === "failed" && <Problem text={t.voice.sampleFailed} />}
      <RequestProblem error={action.error} />
    </li>
  );
}
