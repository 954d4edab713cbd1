import type { CacheSettings } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { byteSize } from "../../ui/byteSize";
import { Card } from "../../ui/Card";
import { Picker, Switch } from "../../ui/Setting";
import { common } from "../../ui/strings";
import { useServices } from "../../ui/useServices";
import { useSession, useView } from "../session/useSession";
import { Usage } from "./StorageScreen";
import { t } from "./strings";

const gigabyte = 1e9;
const limits = [0.5, 1, 2, 5, 10, 20, 50, 100];

function useSettings(): [CacheSettings, (change: Partial<CacheSettings>) => void] {
  const { cache } = useSession();
  const { settings } = useView("cache");
  return [settings, (change) => cache.send({ type: "configure", settings: { ...settings, ...change } })];
}

export function StorageCard(): JSX.Element {
  const { navigation } = useServices();
  const { isOpen } = useView("cache");
  const [{ keptLimit, keepsPlayed, fetchesAhead, downloadsNewEpisodes }, configure] = useSettings();
  const limitNames = Object.fromEntries(limits.map((limit) => [`${limit} GB`, byteSize(limit * gigabyte)]));
  return (
    <Card>
      <Usage />
      {isOpen && (
        <>
          <div className="setting-buttons">
            <Button onClick={() => navigation.go({ screen: { name: "storage" } })}>{t.manageStorage}</Button>
          </div>
          <Picker
            label={t.storageLimit}
            names={limitNames}
            value={`${keptLimit / gigabyte} GB`}
            onChange={(limit) => configure({ keptLimit: Number.parseFloat(limit) * gigabyte })}
          />
          <Picker
            label={t.keepPlayed}
            names={t.allowances}
            value={keepsPlayed}
            onChange={(keepsPlayed) => configure({ keepsPlayed })}
          />
          <Picker
            label={t.fetchAhead}
            hint={t.fetchAheadHint}
            names={t.allowances}
            value={fetchesAhead}
            onChange={(fetchesAhead) => configure({ fetchesAhead })}
          />
          <Switch
            label={t.downloadNewEpisodes}
            hint={t.downloadNewEpisodesHint}
            value={downloadsNewEpisodes}
            onChange={(downloadsNewEpisodes) => configure({ downloadsNewEpisodes })}
          />
        </>
      )}
    </Card>
  );
}

export function StreamingCard(): JSX.Element {
  const { network, isNetworkReported } = useView("cache");
  const [{ wifiQuality, mobileQuality, assumedNetwork }, configure] = useSettings();
  return (
    <Card title={t.streaming}>
      <Picker
        label={t.qualityOn.wifi}
        names={t.qualities}
        value={wifiQuality}
        onChange={(wifiQuality) => configure({ wifiQuality })}
      />
      <Picker
        label={t.qualityOn.mobile}
        names={t.qualities}
        value={mobileQuality}
        onChange={(mobileQuality) => configure({ mobileQuality })}
      />
      {!isNetworkReported && (
        <Picker
          label={t.treatNetworkAs}
          hint={assumedNetwork ? t.networkAssumed[network] : t.networkGuess[network]}
          names={{ automatic: common.automatic, ...t.networks }}
          value={assumedNetwork ?? "automatic"}
          onChange={(kind) => configure({ assumedNetwork: kind === "automatic" ? undefined : kind })}
        />
      )}
    </Card>
  );
}
