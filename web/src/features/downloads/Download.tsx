import "./Download.css";
import type { CSSProperties, MouseEvent } from "react";
import type { DownloadProgress, Item } from "../../generated/swift";
import { hasMouse } from "../../platform/browser/device";
import { IconButton } from "../../ui/Button";
import { byteSize } from "../../ui/byteSize";
import { Problem } from "../../ui/Problem";
import { useSession, useView } from "../session/useSession";
import { useAvailability } from "./Availability";
import { t } from "./strings";

export function useProgress(list: string): DownloadProgress | undefined {
  return useView("storage").lists.find((progress) => progress.list === list);
}

interface ButtonProps {
  list: string;
  name: string;
  items: Item[];
}

/** The core decides whether a tap downloads or asks. A press, a right click and the menu always ask. */
export function DownloadButton({ list, name, items }: ButtonProps): JSX.Element | null {
  const { cache, gestures } = useSession();
  const progress = useProgress(list);
  const isKept = useAvailability((storedLookup) =>
    items.every(({ id }) => storedLookup.has("kept", id)) ? "kept" : undefined,
  );
  if (!useView("cache").isOpen) return null;

  const ask = (isLongPress: boolean): void => cache.send({ type: "askFor", list, name, items, isLongPress });
  function onContextMenu(event: MouseEvent): void {
    event.preventDefault();
    ask(true);
  }
  const state = progress && progress.state !== "done" ? "coming" : progress && isKept ? "done" : "none";
  return (
    <IconButton
      className="download"
      icon={state === "done" ? "kept" : "download"}
      label={{ none: t.download, coming: t.downloading, done: t.downloaded }[state]}
      data-state={state}
      style={{ "--percent": `${progress?.percent ?? 0}%` } as CSSProperties}
      onClick={() => ask(false)}
      onContextMenu={onContextMenu}
      onTouchStart={() =>
        gestures.offer({ kinds: ["press"], perform: ({ type }) => type === "pressed" && ask(true) })
      }
    />
  );
}

/** How far downloads are, or what holds them up. It is silent once they have arrived. */
export function DownloadStatus({ progress }: { progress: DownloadProgress | undefined }): JSX.Element | null {
  const { cache } = useSession();
  const { keptLimit, hasOverflowed } = useView("storage");
  const retry = (): void => cache.send({ type: "retry" });
  if (!progress) return null;
  const { state, count, doneCount, percent, fault = "server" } = progress;
  switch (state) {
    case "done":
      return hasOverflowed ? <Problem text={t.tooManyDownloads} /> : null;
    case "failed":
      return <Problem text={t.downloadFailed(count - doneCount, t.transferFaults[fault])} onRetry={retry} />;
    case "diskFull":
      return <Problem text={t.transferFaults.diskFull} onRetry={retry} />;
    case "noRoom":
      return <Problem text={t.limitReached(byteSize(keptLimit))} />;
    case "offline":
    case "waitingForWiFi":
      return <p className="download-status quiet">{t.downloadWaits[state](count - doneCount)}</p>;
    case "running":
      return (
        <p className="download-status quiet figures">
          {t.downloadProgress(count - doneCount, percent)}
          {!hasMouse() && <span>{t.lockingPauses}</span>}
        </p>
      );
  }
}
