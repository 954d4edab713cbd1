import type { ModelService } from "../../../generated/swift";
import { Card } from "../../../ui/Card";
import { Field, verbatim } from "../../../ui/Field";
import { Switch } from "../../../ui/Setting";
import { t as studioStrings } from "../strings";
import { ConnectionTest } from "./ConnectionTest";
import type { CardProps } from "./cardProps";
import { ServiceFields } from "./ServiceFields";
import { t } from "./strings";

const usualSpeech: ModelService = { address: "", model: "" };

export function VoicesCard({ settings, onChange }: CardProps): JSX.Element {
  return (
    <Card title={studioStrings.voice.all}>
      <Field
        label={t.voiceHub}
        hint={t.voiceHubHint}
        inputMode="url"
        placeholder="https://huggingface.co"
        value={settings.voiceHub}
        onChange={(voiceHub) => onChange({ voiceHub })}
        {...verbatim}
      />
      <Field
        label={t.voiceFolder}
        hint={t.voiceFolderHint}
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
    <Card title={t.speech}>
      <Switch
        label={t.useSpeech}
        hint={t.useSpeechHint}
        value={speech !== undefined}
        onChange={(isOn) => onChange({ speech: isOn ? (saved ?? usualSpeech) : undefined })}
      />
      {speech && (
        <>
          <ServiceFields
            job="speech"
            service={speech}
            saved={saved}
            onChange={(speech) => onChange({ speech })}
          />
          <Field
            label={t.speechVoices}
            hint={t.speechVoicesHint}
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
