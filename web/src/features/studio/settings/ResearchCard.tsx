import { t } from "../../../strings";
import { Card } from "../../../ui/Card";
import { Field, verbatim } from "../../../ui/Field";
import { Picker } from "../../../ui/Setting";
import { ConnectionTest } from "./ConnectionTest";
import type { CardProps } from "./cardProps";

export function ResearchCard({ settings: { searxng, wikipedia }, onChange }: CardProps): JSX.Element {
  return (
    <Card title={t.settings.research}>
      <Picker
        label={t.settings.searchIn}
        names={t.settings.searchers}
        value={searxng === undefined ? "wikipedia" : "searxng"}
        onChange={(searcher) => onChange({ searxng: searcher === "searxng" ? "" : undefined })}
      />
      {searxng === undefined ? (
        <Field
          label={t.address}
          hint={t.settings.wikipediaHint}
          inputMode="url"
          placeholder="https://{language}.wikipedia.org"
          value={wikipedia}
          onChange={(wikipedia) => onChange({ wikipedia })}
          {...verbatim}
        />
      ) : (
        <Field
          label={t.address}
          hint={t.settings.searxngHint}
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
