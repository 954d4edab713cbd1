import { type FormEvent, useState } from "react";
import { type Preset, topicLengthLimit } from "../../../generated/swift";
import { newID } from "../../../platform/ids";
import { Button } from "../../../ui/Button";
import { Dialog, DialogButtons } from "../../../ui/Dialog";
import { Disclosure } from "../../../ui/Disclosure";
import { Field } from "../../../ui/Field";
import { useOverlay } from "../../../ui/Overlay";
import { RequestProblem } from "../../../ui/Problem";
import { Switch } from "../../../ui/Setting";
import { common } from "../../../ui/strings";
import { useAction } from "../../../ui/useAction";
import { useServices } from "../../../ui/useServices";
import { t as noticesStrings } from "../../notices/strings";
import { useSession } from "../../session/useSession";
import { RecipeFields, recipeFacts } from "./RecipeFields";
import { t } from "./strings";

/** With no id, it is a new series. */
type Initial = Pick<Preset, "recipe" | "isUnattended"> & Partial<Preset>;

export function SeriesDialog({ initial }: { initial: Initial }): JSX.Element {
  const { toasts } = useServices();
  const { studioAPI } = useSession();
  const show = useOverlay();
  const action = useAction();
  const [preset, setPreset] = useState<Preset>(() => ({ id: newID(), title: "", ...initial }));
  const change = (fields: Partial<Preset>): void => setPreset({ ...preset, ...fields });
  const close = (): void => show(undefined);

  function save(event: FormEvent): void {
    event.preventDefault();
    action.run(async () => {
      await studioAPI.savePreset(preset);
      close();
      toasts.show(noticesStrings.done.edit);
    });
  }

  return (
    <Dialog title={initial.id ? t.series.editTitle : t.series.new} onClose={close}>
      <form onSubmit={save}>
        <div className="dialog-fields">
          <Field
            label={t.series.title}
            maxLength={topicLengthLimit}
            value={preset.title}
            onChange={(title) => change({ title })}
          />
          <Field
            label={t.series.topic}
            hint={t.series.topicHint}
            placeholder={preset.title}
            maxLength={topicLengthLimit}
            value={preset.topic}
            onChange={(topic) => change({ topic })}
          />
          <Switch
            label={t.unattended}
            hint={t.unattendedHint}
            value={preset.isUnattended}
            onChange={(isUnattended) => change({ isUnattended })}
          />
          <Disclosure title={t.options} detail={recipeFacts(preset.recipe)}>
            <RecipeFields recipe={preset.recipe} onChange={(recipe) => change({ recipe })} />
          </Disclosure>
          <RequestProblem error={action.error} />
        </div>
        <DialogButtons>
          <Button onClick={close}>{common.cancel}</Button>
          <Button type="submit" tone="primary" disabled={action.isBusy || !preset.title.trim()}>
            {common.save}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
