import type { Recipe } from "../../../generated/swift";
import { t } from "../../../strings";
import { facts } from "../../../ui/facts";
import { Picker } from "../../../ui/Setting";
import { Hosts } from "../Hosts";

const lengths = [1, 3, 5, 8, 12, 20, 30, 45, 60];
const usualPair = [{ name: "" }, { name: "" }];

interface Props {
  recipe: Recipe;
  /** A script has its own length, style, sources and names. */
  isScript?: boolean;
  onChange: (recipe: Recipe) => void;
}

export function recipeFacts({ minutes, format, tone, language }: Recipe): string {
  const { formats, tones, languages } = t.create;
  return facts(t.minutes(minutes), formats[format], tones[tone], language && languages[language]);
}

export function RecipeFields({ recipe, isScript, onChange }: Props): JSX.Element {
  const change = (fields: Partial<Recipe>): void => onChange({ ...recipe, ...fields });
  return (
    <>
      {!isScript && <WritingFields recipe={recipe} change={change} />}
      <Picker
        label={t.create.language}
        names={{ automatic: t.automatic, ...t.create.languages }}
        value={recipe.language ?? "automatic"}
        onChange={(language) => change({ language: language === "automatic" ? undefined : language })}
      />
      <Hosts
        hosts={recipe.hosts.length > 0 ? recipe.hosts : usualPair}
        language={recipe.language}
        hasNames={!isScript}
        onChange={(hosts) => change({ hosts })}
      />
    </>
  );
}

function WritingFields(props: { recipe: Recipe; change: (fields: Partial<Recipe>) => void }): JSX.Element {
  const { recipe, change } = props;
  const lengthNames = Object.fromEntries([...lengths, recipe.minutes].map((one) => [one, t.minutes(one)]));
  return (
    <>
      <Picker
        label={t.create.length}
        names={lengthNames}
        value={String(recipe.minutes)}
        onChange={(minutes) => change({ minutes: Number(minutes) })}
      />
      <Picker
        label={t.create.format}
        names={t.create.formats}
        value={recipe.format}
        onChange={(format) => change({ format })}
      />
      <Picker
        label={t.create.tone}
        names={t.create.tones}
        value={recipe.tone}
        onChange={(tone) => change({ tone })}
      />
      <Picker
        label={t.sources}
        names={{ automatic: t.automatic, ...t.create.sourceModes }}
        value={recipe.sourceMode ?? "automatic"}
        onChange={(mode) => change({ sourceMode: mode === "automatic" ? undefined : mode })}
      />
    </>
  );
}
