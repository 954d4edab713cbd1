import { Card } from "../../../ui/Card";
import { Field, verbatim } from "../../../ui/Field";
import { Picker } from "../../../ui/Setting";
import { common } from "../../../ui/strings";
import { ConnectionTest } from "./ConnectionTest";
import type { CardProps } from "./cardProps";
import { t } from "./strings";

export function ResearchCard({ settings: { searxng, wikipedia }, onChange }: CardProps): JSX.Element {
  return (
    <Card title={t.research}>
      <Picker
        label={t.searchIn}
        names={t.searchers}
        value={searxng === undefined ? "wikipedia" : "searxng"}
        onChange={(searcher) => onChange({ searxng: searcher === "searxng" ? "" : undefined })}
      />
      {searxng === undefined ? (
        <Field
          label={common.address}
          hint={t.wikipediaHint}
          inputMode="url"
          placeholder="https://{language}.wikipedia.org"
          value={wikipedia}
          onChange={(wikipedia) => onChange({ wikipedia })}
          {...verbatim}
        />
      ) : (
        <Field
          label={common.address}
          hint={t.searxngHint}
          inputMode="url"
          placeholder="http://localhost:8888"
          value={searxng}
          onChange={(searxng) => onChange({ searxng })}
          {...verbatim}
        />
      )}
      {searxng?.trim() !== "" && <ConnectionTest service="research" settings={{ searxng, wikipedia }} />}
    </Card>
  );
}
