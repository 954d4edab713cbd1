import type { ModelService } from "../../../generated/swift";
import { Card } from "../../../ui/Card";
import { Field } from "../../../ui/Field";
import { Picker } from "../../../ui/Setting";
import { ConnectionTest } from "./ConnectionTest";
import type { CardProps } from "./cardProps";
import { ServiceFields } from "./ServiceFields";
import { t } from "./strings";

type Choice = keyof typeof t.writers;

/** Ollama's context is small unless it has been told otherwise, and it cuts a longer prompt without a word. */
const presets: Record<Exclude<Choice, "builtIn">, ModelService> = {
  ollama: { address: "http://localhost:11434/v1", model: "" },
  qwen: hosted("https://dashscope.aliyuncs.com/compatible-mode/v1"),
  qwenInternational: hosted("https://dashscope-intl.aliyuncs.com/compatible-mode/v1"),
  deepSeek: hosted("https://api.deepseek.com/v1"),
  openAI: hosted("https://api.openai.com/v1"),
  other: { address: "", model: "" },
};

function hosted(address: string): ModelService {
  return { address, model: "", contextTokens: 32_768 };
}

function choiceOf(writer: ModelService | undefined): Choice {
  if (!writer) return "builtIn";
  const [name = "other"] =
    Object.entries(presets).find(([, { address }]) => address === writer.address) ?? [];
  return name as Choice;
}

export function WriterCard({ settings, onChange, saved }: CardProps & { saved?: ModelService }): JSX.Element {
  const { writer } = settings;

  function choose(choice: Choice): void {
    if (choice === "builtIn") onChange({ writer: undefined });
    else onChange({ writer: choice === choiceOf(saved) ? saved : presets[choice] });
  }

  return (
    <Card title={t.writer}>
      <Picker label={t.writtenBy} names={t.writers} value={choiceOf(writer)} onChange={choose} />
      <p className="quiet">{writer ? t.modelHint : t.builtInHint}</p>
      {writer && (
        <>
          <ServiceFields
            job="writer"
            service={writer}
            saved={saved}
            onChange={(writer) => onChange({ writer })}
          />
          <Field
            label={t.context}
            hint={t.contextHint}
            inputMode="numeric"
            placeholder="4096"
            maxLength={8}
            value={writer.contextTokens?.toString()}
            onChange={(typed) =>
              onChange({
                writer: { ...writer, contextTokens: Number(typed.replace(/\D/g, "")) || undefined },
              })
            }
          />
          <ConnectionTest service="writer" settings={{ writer }} />
        </>
      )}
    </Card>
  );
}
