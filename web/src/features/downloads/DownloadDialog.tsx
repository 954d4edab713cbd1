import "./DownloadDialog.css";
import { useState } from "react";
import type { DownloadOffer } from "../../generated/swift";
import { byteSize } from "../../ui/byteSize";
import { Choice, Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import { facts } from "../../ui/facts";
import { Switch } from "../../ui/Setting";
import { useSession, useView } from "../session/useSession";
import { DownloadStatus, useProgress } from "./Download";
import { t } from "./strings";

/** Asks how to download a list, or what to do with one that has been asked for. */
export function DownloadDialog(): JSX.Element | null {
  const { offer } = useView("cache");
  return offer ? <Offer {...offer} /> : null;
}

function Offer({ list, name, choices, isAskedFor }: DownloadOffer): JSX.Element {
  const { cache } = useSession();
  const { network, settings } = useView("cache");
  const progress = useProgress(list);
  const isPlaylist = useView("playlists")?.some(({ id }) => id === list);
  const [waitsForWiFi, setWaitsForWiFi] = useState(
    network === "wifi" || progress?.state === "waitingForWiFi",
  );
  const isDone = isAskedFor && progress?.state === "done";
  const detail = isDone
    ? facts(t.downloaded, t.qualities[progress.quality])
    : network === "mobile" && !waitsForWiFi
      ? t.onMobileData
      : t.download;
  return (
    <Dialog
      title={name}
      detail={detail}
      className="download-dialog"
      onClose={() => cache.send({ type: "dismissOffer" })}
    >
      <div className="download-dialog-settings">
        <DownloadStatus progress={progress} />
        {!isDone && <Switch label={t.wifiOnly} value={waitsForWiFi} onChange={setWaitsForWiFi} />}
        {isPlaylist && (
          <Switch
            label={t.keepUpToDate}
            hint={t.keepUpToDateHint}
            value={settings.standingLists.some((one) => one.list === list)}
            onChange={(isOn) => cache.send({ type: "keepUpToDate", list, isOn })}
          />
        )}
      </div>
      <Choices>
        {choices.map(({ quality, size }) => (
          <Choice
            key={quality}
            icon="download"
            label={t.qualities[quality]}
            note={size > 0 ? t.aboutSize(byteSize(size)) : t.availability.kept}
            onChoose={() => cache.send({ type: "download", quality, waitsForWiFi })}
          />
        ))}
        {progress && (
          <Choice
            icon="delete"
            label={progress.state === "done" ? t.removeDownload : t.cancelDownload(progress.doneCount)}
            isDangerous
            onChoose={() => cache.send({ type: "removeList", list, name })}
          />
        )}
      </Choices>
    </Dialog>
  );
}
