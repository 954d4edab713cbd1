import type { Recipe } from "../../../generated/swift";
import { facts } from "../../../ui/facts";
import { Picker } from "../../../ui/Setting";
import { common } from "../../../ui/strings";
import { t as podcastsStrings } from "../../podcasts/strings";
import { Hosts } from "../Hosts";
import { t } from "./strings";

const lengths = [1, 3, 5, 8, 12, 20, 30, 45, 60];
const usualPair = [{ name: "" }, { name: "" }];

interface Props {
  recipe: Recipe;
  /** A script has its own length, style, sources and names. */
  isScript?: boolean;
  onChange: (recipe: Recipe) => void;
}

export function recipeFacts({ minutes, format, tone, language }: Recipe): string {
  return facts(common.minutes(minutes), t.formats[format], t.tones[tone], language && t.languages[language]);
}

export function RecipeFields({ recipe, isScript, onChange }: Props): JSX.Element {
  const change = (fields: Partial<Recipe>): void => onChange({ ...recipe, ...fields });
  return (
    <>
      {!isScript && <WritingFields recipe={recipe} change={change} />}
      <Picker
        label={t.language}
        names={{ automatic: common.automatic, ...t.languages }}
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
  const lengthNames = Object.fromEntries(
    [...lengths, recipe.minutes].map((one) => [one, common.minutes(one)]),
  );
  return (
    <>
      <Picker
        label={t.length}
        names={lengthNames}
        value={String(recipe.minutes)}
        onChange={(minutes) => change({ minutes: Number(minutes) })}
      />
      <Picker
        label={t.format}
        names={t.formats}
        value={recipe.format}
        onChange={(format) => change({ format })}
      />
      <Picker label={t.tone} names={t.tones} value={recipe.tone} onChange={(tone) => change({ tone })} />
      <Picker
        label={podcastsStrings.sources}
        names={{ automatic: common.automatic, ...t.sourceModes }}
        value={recipe.sourceMode ?? "automatic"}
        onChange={(mode) => change({ sourceMode: mode === "automatic" ? undefined : mode })}
      />
    </>
  );
}
