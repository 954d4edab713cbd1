import { useCallback, useMemo, useState } from "react";
import type { Identity, Item } from "../../../generated/swift";
import { Switch } from "../../../ui/Setting";
import { useSession } from "../../session/useSession";
import { t } from "../strings";
import { useEdit } from "../useEdit";
import { PreviewStep } from "./PreviewStep";

export function AdoptStep({
  item,
  source,
  onBack,
}: {
  item: string;
  source: string;
  onBack: () => void;
}): JSX.Element {
  const { tidyAPI } = useSession();
  const edit = useEdit();
  const preview = useCallback(
    (signal: AbortSignal) => tidyAPI.ask("adoptIdentity", { item }, { source, isPreview: true }, signal),
    [tidyAPI, item, source],
  );
  return (
    <PreviewStep
      preview={preview}
      apply={() => edit("adoptIdentity", { item }, { source })}
      onBack={onBack}
    />
  );
}

export function BindStep({
  item,
  identity,
  onBack,
}: {
  item: Item;
  identity: Identity;
  onBack: () => void;
}): JSX.Element {
  const { tidyAPI } = useSession();
  const edit = useEdit();
  const [stays, setStays] = useState(false);
  const bindings = useMemo(() => {
    const placeless = { ...identity, release: undefined, disc: undefined, number: undefined };
    return [{ item: item.id, identity: stays ? placeless : identity }];
  }, [item, identity, stays]);
  const preview = useCallback(
    (signal: AbortSignal) => tidyAPI.ask("identify", {}, { bindings, isPreview: true }, signal),
    [tidyAPI, bindings],
  );
  return (
    <PreviewStep preview={preview} apply={() => edit("identify", {}, { bindings })} onBack={onBack}>
      {identity.release && (
        <Switch label={t.identify.stay} hint={item.album} value={stays} onChange={setStays} />
      )}
    </PreviewStep>
  );
}
