import { useState } from "react";
import type { OutsideService, ServiceSetup } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Field, verbatim } from "../../ui/Field";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { RequestProblem } from "../../ui/Problem";
import { Switch } from "../../ui/Setting";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useServices } from "../../ui/useServices";
import { Page } from "../navigation/Page";
import { t as noticesStrings } from "../notices/strings";
import { useSession } from "../session/useSession";
import { ConnectionTestStatus } from "../studio/settings/ConnectionTest";
import { ContactCard } from "./ContactCard";
import { t } from "./strings";

const placeholders: Record<OutsideService, string> = {
  spotify: "https://api.spotify.com",
  listenBrainz: "https://api.listenbrainz.org",
  lastFM: "https://ws.audioscrobbler.com",
  netEase: "http://localhost:3000",
  radioBrowser: "https://all.api.radio-browser.info",
  lrclib: "https://lrclib.net",
};

/** What the services that need an app of the owner's call its two keys. */
const keyLabels: Partial<Record<OutsideService, { id: string; secret: string }>> = {
  spotify: { id: t.clientID, secret: t.clientSecret },
  lastFM: { id: t.apiKey, secret: t.sharedSecret },
};

export function ServicesScreen(): JSX.Element {
  return (
    <Page title={t.servicesTitle} parent={{ name: "you" }}>
      <Loaded query={useSession().discoverAPI.setups()} skeleton={<Skeleton className="rows" count={6} />}>
        {(setups) => (
          <div className="page-column">
            <p className="quiet">{t.servicesHint}</p>
            {setups.map((setup) => (
              <ServiceForm key={setup.service} saved={setup} />
            ))}
            <ContactCard />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function ServiceForm({ saved }: { saved: ServiceSetup }): JSX.Element {
  const { toasts } = useServices();
  const { discoverAPI } = useSession();
  const action = useAction();
  const [edited, setEdited] = useState<ServiceSetup>();
  const [trial, setTrial] = useState<"running" | "passed">();
  const setup = edited ?? saved;
  const { service } = setup;
  const words = t.services[service];
  const keys = keyLabels[service];

  function change(fields: Partial<ServiceSetup>): void {
    setTrial(undefined);
    setEdited({ ...setup, ...fields });
  }

  function finish(work: () => Promise<void>): void {
    setTrial(undefined);
    action.run(async () => {
      await work();
      setEdited(undefined);
      toasts.show(noticesStrings.done.edit);
    });
  }

  function test(): void {
    setTrial("running");
    action.run(() => discoverAPI.test(setup).then(() => setTrial("passed")));
  }

  const address = (
    <Field
      label={service === "netEase" ? t.gateway : t.mirror}
      inputMode="url"
      placeholder={placeholders[service]}
      value={setup.address}
      onChange={(value) => change({ address: value || undefined })}
      {...verbatim}
    />
  );
  const secret = (label: string): JSX.Element => (
    <Field
      label={label}
      type="password"
      autoComplete="new-password"
      placeholder={saved.hasSecret && setup.address === saved.address ? common.keyIsSaved : undefined}
      value={setup.secret}
      onChange={(value) => change({ secret: value || undefined })}
    />
  );
  const canForget = saved.hasSecret || (service === "listenBrainz" && saved.isOn);
  return (
    <Card title={words.name}>
      <Switch
        label={words.purpose}
        hint={words.hint}
        value={saved.isOn}
        disabled={action.isBusy}
        onChange={(isOn) => finish(() => discoverAPI.save({ ...setup, isOn }))}
      />
      {keys && (
        <>
          <Field
            label={keys.id}
            value={setup.clientID}
            onChange={(value) => change({ clientID: value })}
            {...verbatim}
          />
          {secret(keys.secret)}
        </>
      )}
      {address}
      {service === "netEase" && secret(t.cookie)}
      <div className="connection-test">
        {edited && (
          <Button
            tone="primary"
            disabled={action.isBusy}
            onClick={() => finish(() => discoverAPI.save({ ...setup, isOn: saved.isOn }))}
          >
            {common.save}
          </Button>
        )}
        <Button disabled={action.isBusy} onClick={test}>
          {common.test}
        </Button>
        {canForget && (
          <Button disabled={action.isBusy} onClick={() => finish(() => discoverAPI.disconnect(service))}>
            {t.disconnect}
          </Button>
        )}
        <ConnectionTestStatus
          isRunning={trial === "running" && action.isBusy}
          hasPassed={trial === "passed"}
        />
        <RequestProblem error={action.error} />
      </div>
    </Card>
  );
}
