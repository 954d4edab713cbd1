import type { ModelService } from "../../../generated/swift";
import { webAddress } from "../../../platform/webAddress";
import { Button } from "../../../ui/Button";
import { Field, verbatim } from "../../../ui/Field";
import { common } from "../../../ui/strings";
import { ModelField, type ModelJob } from "./ModelField";
import { t } from "./strings";

interface Props {
  job: ModelJob;
  service: ModelService;
  /** As the server has it. Its key serves only the same host. */
  saved: ModelService | undefined;
  onChange: (service: ModelService) => void;
}

/** What any OpenAI-compatible service needs. A key that is left out stays, and an empty one is forgotten. */
export function ServiceFields({ job, service, saved, onChange }: Props): JSX.Element {
  const change = (fields: Partial<ModelService>): void => onChange({ ...service, ...fields });
  const isSameHost = webAddress(service.address)?.origin === webAddress(saved?.address)?.origin;
  const keepsKey = saved?.hasKey && isSameHost && service.key === undefined;
  return (
    <>
      <Field
        label={common.address}
        inputMode="url"
        placeholder="http://localhost:8000/v1"
        value={service.address}
        onChange={(address) => change({ address })}
        {...verbatim}
      />
      <div className="field-row">
        <Field
          label={t.key}
          type="password"
          autoComplete="new-password"
          placeholder={keepsKey ? common.keyIsSaved : t.keyHint}
          value={service.key}
          onChange={(key) => change({ key: key || undefined })}
        />
        {keepsKey && <Button onClick={() => change({ key: "" })}>{common.forgetKey}</Button>}
      </div>
      <ModelField job={job} service={service} onChange={(model) => change({ model })} />
    </>
  );
}
