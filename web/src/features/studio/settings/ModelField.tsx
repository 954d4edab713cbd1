import { useState } from "react";
import type { ModelList, ModelService } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { Field, verbatim } from "../../../ui/Field";
import { Problem, RequestProblem } from "../../../ui/Problem";
import { Picker } from "../../../ui/Setting";
import { useAction } from "../../../ui/useAction";
import { useSession } from "../../session/useSession";
import { troubleText } from "../troubleText";
import { t } from "./strings";

export type ModelJob = "writer" | "speech";

interface Props {
  job: ModelJob;
  service: ModelService;
  onChange: (model: string) => void;
}

/** A model's name, typed or chosen from the service's own list. That is asked for only on a tap, as the key goes with it. */
export function ModelField({ job, service, onChange }: Props): JSX.Element {
  const { studioAPI } = useSession();
  const action = useAction();
  const [found, setFound] = useState<{ address: string; list: ModelList }>();
  const list = found?.address === service.address ? found.list : undefined;
  const names = Object.fromEntries((list?.names ?? []).map((name) => [name, name]));
  const isListed = service.model in names;

  async function listModels(): Promise<void> {
    setFound(undefined);
    const list = await studioAPI.serviceModels({ service: job, settings: { [job]: service } });
    setFound({ address: service.address, list });
  }

  return (
    <>
      <div className="field-row">
        <Field label={t.model} value={service.model} onChange={onChange} {...verbatim} />
        <Button disabled={action.isBusy || !service.address.trim()} onClick={() => action.run(listModels)}>
          {t.listModels}
        </Button>
      </div>
      {list && list.names.length > 0 && (
        <Picker
          label={t.availableModels}
          names={isListed ? names : { "": t.chooseModel, ...names }}
          value={isListed ? service.model : ""}
          onChange={onChange}
        />
      )}
      {list?.names.length === 0 && <Problem text={list.trouble ? troubleText(list.trouble) : t.noModels} />}
      <RequestProblem error={action.error} />
    </>
  );
}
