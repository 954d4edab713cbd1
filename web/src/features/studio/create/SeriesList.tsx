import "./Lists.css";
import type { Preset, Recipe } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { Confirmation } from "../../../ui/Confirmation";
import { Loaded, Skeleton } from "../../../ui/Loaded";
import { useOverlay } from "../../../ui/Overlay";
import { common } from "../../../ui/strings";
import { useAction } from "../../../ui/useAction";
import { useObservable } from "../../../ui/useObservable";
import { useQuery } from "../../../ui/useQuery";
import { useServices } from "../../../ui/useServices";
import { Cover } from "../../artwork/Cover";
import { t as homeStrings } from "../../home/strings";
import type { MenuAction } from "../../items/menuContents";
import { Row } from "../../items/Row";
import { t as podcastsStrings } from "../../podcasts/strings";
import { useSession } from "../../session/useSession";
import { StudioProblem } from "../StudioProblem";
import { boxID } from "./EpisodeForm";
import { recipeFacts } from "./RecipeFields";
import { SeriesDialog } from "./SeriesDialog";
import { t } from "./strings";

/** The saved presets, each a tap from its next episode. A new one starts from the options above. */
export function SeriesList({ usualRecipe }: { usualRecipe: Recipe }): JSX.Element {
  const { composer, studioAPI } = useSession();
  const show = useOverlay();
  const { recipe = usualRecipe, isUnattended = false } = useObservable(composer.form);
  return (
    <section className="create-list" aria-label={homeStrings.shelves.series}>
      <header>
        <h2>{homeStrings.shelves.series}</h2>
        <Button tone="bare" onClick={() => show(<SeriesDialog initial={{ recipe, isUnattended }} />)}>
          {t.series.new}
        </Button>
      </header>
      <Loaded query={studioAPI.presets()} skeleton={<Skeleton className="rows" count={1} />}>
        {(presets) =>
          presets.length === 0 ? (
            <p className="quiet">{t.series.hint}</p>
          ) : (
            <ul>
              {presets.map((preset) => (
                <SeriesRow key={preset.id} preset={preset} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </section>
  );
}

function SeriesRow({ preset }: { preset: Preset }): JSX.Element {
  const { navigation, toasts } = useServices();
  const { composer, podcastsAPI, studioAPI } = useSession();
  const show = useOverlay();
  const action = useAction();
  const { id, title, recipe } = preset;
  const artwork = useQuery(podcastsAPI.series()).data?.find((one) => one.id === id)?.artwork;
  const cover = <Cover artwork={artwork} name={title} size="small" />;

  async function startNext(): Promise<void> {
    const started = await composer.startNext(preset);
    navigation.go({ screen: { name: "create", item: started.id } });
  }

  /** A series that does no research has nothing to start from. */
  function askForSources(): void {
    composer.join(preset);
    document.getElementById(boxID)?.focus();
    toasts.show(t.series.needsSources);
  }

  const edit = (): void => show(<SeriesDialog initial={preset} />);
  const deletion = (
    <Confirmation
      title={t.series.deleteTitle}
      detail={title}
      warning={t.series.deleteWarning}
      verb={common.delete}
      run={() => studioAPI.deletePreset(preset).then(() => composer.leave(preset))}
    />
  );
  const actions: MenuAction[] = [
    { icon: "edit", label: t.series.edit, run: edit },
    {
      icon: "listen",
      label: podcastsStrings.episodes,
      run: () => navigation.go({ screen: { name: "podcasts", series: id } }),
    },
    { icon: "delete", label: t.series.deleteMenu, isDangerous: true, run: () => show(deletion) },
  ];
  const next = (
    <Button
      aria-label={common.actOn(t.series.next, title)}
      disabled={action.isBusy}
      onClick={recipe.sourceMode === "mine" ? askForSources : () => action.run(startNext)}
    >
      {t.series.next}
    </Button>
  );
  return (
    <li>
      <Row
        title={title}
        detail={recipeFacts(recipe)}
        leading={cover}
        accessory={next}
        menu={{ name: title, cover, isPlain: true, actions }}
        onTap={edit}
      />
      <StudioProblem action={action} />
    </li>
  );
}
