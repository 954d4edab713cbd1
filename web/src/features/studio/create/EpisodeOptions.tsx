import type { Recipe } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/Card";
import { Disclosure } from "../../../ui/Disclosure";
import { facts } from "../../../ui/facts";
import { useOverlay } from "../../../ui/Overlay";
import { Picker, Switch } from "../../../ui/Setting";
import { useObservable } from "../../../ui/useObservable";
import { useQuery } from "../../../ui/useQuery";
import { useSession } from "../../session/useSession";
import { RecipeFields, recipeFacts } from "./RecipeFields";
import { SeriesDialog } from "./SeriesDialog";
import { t } from "./strings";

/** How the next episode is made. The fold's one line says what is chosen. */
export function EpisodeOptions({ usualRecipe }: { usualRecipe: Recipe }): JSX.Element {
  const { composer, studioAPI } = useSession();
  const show = useOverlay();
  const {
    recipe = usualRecipe,
    series,
    isScript = false,
    isUnattended = false,
  } = useObservable(composer.form);
  const { data: presets = [] } = useQuery(studioAPI.presets());
  const detail = facts(
    presets.find(({ id }) => id === series)?.title,
    isUnattended && t.unreviewed,
    isScript ? t.scriptBox : recipeFacts(recipe),
  );
  return (
    <Card>
      <Disclosure title={t.options} detail={detail}>
        {presets.length > 0 && (
          <Picker
            label={t.series.one}
            names={{ "": t.series.none, ...Object.fromEntries(presets.map(({ id, title }) => [id, title])) }}
            value={series ?? ""}
            onChange={(chosen: string) => composer.join(presets.find(({ id }) => id === chosen))}
          />
        )}
        <RecipeFields
          recipe={recipe}
          isScript={isScript}
          onChange={(recipe) => composer.change({ recipe })}
        />
        <Switch
          label={t.unattended}
          hint={t.unattendedHint}
          value={isUnattended}
          onChange={(isUnattended) => composer.change({ isUnattended })}
        />
        <Switch
          label={t.ownScript}
          hint={t.ownScriptHint}
          value={isScript}
          onChange={(isScript) => composer.change({ isScript })}
        />
        <div className="setting-buttons">
          <Button onClick={() => show(<SeriesDialog initial={{ recipe, isUnattended }} />)}>
            {t.series.saveAs}
          </Button>
        </div>
      </Disclosure>
    </Card>
  );
}
