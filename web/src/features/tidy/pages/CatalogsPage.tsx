import { useState } from "react";
import type { CatalogSettings } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/Card";
import { Field, verbatim } from "../../../ui/Field";
import { Loaded, Skeleton } from "../../../ui/Loaded";
import { Problem, RequestProblem } from "../../../ui/Problem";
import { SaveBar } from "../../../ui/SaveBar";
import { common } from "../../../ui/strings";
import { useAction } from "../../../ui/useAction";
import { useQuery } from "../../../ui/useQuery";
import { useServices } from "../../../ui/useServices";
import { t as noticesStrings } from "../../notices/strings";
import { useSession } from "../../session/useSession";
import { t as studioSettingsStrings } from "../../studio/settings/strings";
import { t } from "../strings";

/** Where the outside catalogs are. */
export function CatalogsPage(): JSX.Element {
  return (
    <Loaded query={useSession().tidyAPI.settings()} skeleton={<Skeleton className="rows" count={6} />}>
      {(saved) => <CatalogsForm saved={saved} />}
    </Loaded>
  );
}

function CatalogsForm({ saved }: { saved: CatalogSettings }): JSX.Element {
  const { navigation, toasts } = useServices();
  const { tidyAPI } = useSession();
  const action = useAction();
  const searchesTheWeb = useQuery(tidyAPI.attention()).data?.searchesTheWeb;
  const [edited, setEdited] = useState<CatalogSettings>();
  const settings = edited ?? saved;
  const change = (fields: CatalogSettings): void => setEdited({ ...settings, ...fields });
  const keepsKey =
    saved.hasAcoustIDKey && settings.acoustID === saved.acoustID && settings.acoustIDKey === undefined;
  const words = t.catalogs;

  async function save(): Promise<void> {
    await tidyAPI.saveSettings(settings);
    setEdited((now) => (now === settings ? undefined : now));
    toasts.show(noticesStrings.done.edit);
  }

  const address = (name: "musicBrainz" | "coverArtArchive" | "acoustID", usual: string): JSX.Element => (
    <Field
      label={words.addresses[name]}
      inputMode="url"
      placeholder={usual}
      value={settings[name]}
      onChange={(value) => change({ [name]: value || undefined })}
      {...verbatim}
    />
  );
  const { error } = action;
  return (
    <div className="page-column">
      <Card title="AcoustID">
        <p className="quiet">{words.acoustIDHint}</p>
        <div className="field-row">
          <Field
            label={words.key}
            type="password"
            autoComplete="new-password"
            placeholder={keepsKey ? common.keyIsSaved : undefined}
            value={settings.acoustIDKey}
            onChange={(key) => change({ acoustIDKey: key || undefined })}
          />
          {keepsKey && <Button onClick={() => change({ acoustIDKey: "" })}>{common.forgetKey}</Button>}
        </div>
      </Card>
      <Card title={words.imageSearch}>
        <p className="quiet">{searchesTheWeb ? words.hasSearXNG : words.lacksSearXNG}</p>
        <div className="setting-buttons">
          <Button onClick={() => navigation.go({ screen: { name: "studio" } })}>
            {studioSettingsStrings.title}
          </Button>
        </div>
      </Card>
      <AliasesCard />
      <Card title={words.mirrors}>
        <p className="quiet">{words.mirrorsHint}</p>
        {address("musicBrainz", "https://musicbrainz.org")}
        {address("coverArtArchive", "https://coverartarchive.org")}
        {address("acoustID", "https://api.acoustid.org")}
      </Card>
      {edited && (
        <SaveBar isBusy={action.isBusy} onSave={() => action.run(save)}>
          {error && <Problem text={error.code === "badRequest" ? words.badAddress : common.error(error)} />}
        </SaveBar>
      )}
    </div>
  );
}

function AliasesCard(): JSX.Element {
  const { toasts } = useServices();
  const { libraryAPI } = useSession();
  const action = useAction();
  const words = t.catalogs;
  const start = (): void =>
    action.run(() => libraryAPI.fetchAliases().then(() => toasts.show(words.aliasesStarted)));
  return (
    <Card title={words.aliases}>
      <p className="quiet">{words.aliasesHint}</p>
      <div className="setting-buttons">
        <Button disabled={action.isBusy} onClick={start}>
          {words.fetchAliases}
        </Button>
      </div>
      <RequestProblem error={action.error} />
    </Card>
  );
}
