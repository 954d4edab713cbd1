import type { ModelService } from "../../../generated/swift";
import { t } from "../../../strings";
import { Card } from "../../../ui/Card";
import { Field, verbatim } from "../../../ui/Field";
import { Switch } from "../../../ui/Setting";
import { ConnectionTest } from "./ConnectionTest";
import type { CardProps } from "./cardProps";
import { ServiceFields } from "./ServiceFields";

const usualSpeech: ModelService = { address: "", model: "tts-1" };

export function VoicesCard({ settings, onChange }: CardProps): JSX.Element {
  return (
    <Card title={t.voice.all}>
      <Field
        label={t.settings.voiceHub}
        hint={t.settings.voiceHubHint}
        inputMode="url"
        placeholder="https://huggingface.co"
        value={settings.voiceHub}
        onChange={(voiceHub) => onChange({ voiceHub })}
        {...verbatim}
      />
      <Field
        label={t.settings.voiceFolder}
        hint={t.settings.voiceFolderHint}
        value={settings.voiceFolder}
        onChange={(voiceFolder) => onChange({ voiceFolder })}
        {...verbatim}
      />
    </Card>
  );
}

export function SpeechCard({ settings, onChange, saved }: CardProps & { saved?: ModelService }): JSX.Element {
  const { speech } = settings;
  return (
    <Card title={t.settings.speech}>
      <Switch
        label={t.settings.useSpeech}
        hint={t.settings.useSpeechHint}
        value={speech !== undefined}
        onChange={(isOn) => onChange({ speech: isOn ? (saved ?? usualSpeech) : undefined })}
      />
      {speech && (
        <>
          <ServiceFields service={speech} saved={saved} onChange={(speech) => onChange({ speech })} />
          <Field
            label={t.settings.speechVoices}
            hint={t.settings.speechVoicesHint}
            value={speech.voices?.join(",")}
            onChange={(names) => onChange({ speech: { ...speech, voices: names.split(/[,，、]/) } })}
            {...verbatim}
          />
          <ConnectionTest service="speech" settings={{ speech }} />
        </>
      )}
    </Card>
  );
}
