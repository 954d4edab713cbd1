import { importFileLimit, importGigabyteLimit } from "../../../generated/swift";
import { ActionRow } from "../../../ui/ActionBar";
import { Button } from "../../../ui/Button";
import { byteSize } from "../../../ui/byteSize";
import { Card } from "../../../ui/Card";
import { FileDropZone } from "../../../ui/FileDropZone";
import { Name } from "../../../ui/Name";
import { Problem, RequestProblem } from "../../../ui/Problem";
import { ProgressBar } from "../../../ui/ProgressBar";
import { common } from "../../../ui/strings";
import { useLayout } from "../../../ui/useLayout";
import { useObservable } from "../../../ui/useObservable";
import { useSession } from "../../session/useSession";
import type { FileRefusal, UploadState } from "../adapters/importUploader";
import { t } from "../strings";

/** Asks for files, and then shows how their upload goes. */
export function FileUpload(): JSX.Element {
  const { importUploader } = useSession();
  const state = useObservable(importUploader.state);
  const layout = useLayout();
  if (state.stage === "sending") return <UploadProgress {...state} />;
  return (
    <>
      <FileDropZone
        icon="import"
        label={t.files.choose}
        hint={layout === "desktop" ? t.files.desktopHint : t.files.hint}
        multiple
        onChoose={(files) => importUploader.start(files)}
      />
      {state.stage === "refused" && <Problem text={refusalText(state.refusal)} />}
    </>
  );
}

function UploadProgress({ names, sent, size, error }: UploadState & { stage: "sending" }): JSX.Element {
  const { importUploader } = useSession();
  return (
    <Card>
      <b>
        <Name className="two-lines" text={names.join(t.listSeparator)} />
      </b>
      {!error && <ProgressBar label={t.files.uploading} progress={{ done: sent, total: size }} />}
      <RequestProblem error={error} />
      <ActionRow status={<span className="figures">{t.files.sent(byteSize(sent), byteSize(size))}</span>}>
        <Button onClick={() => importUploader.cancel()}>{common.cancel}</Button>
        {error && (
          <Button tone="primary" onClick={() => importUploader.retry()}>
            {common.tryAgain}
          </Button>
        )}
      </ActionRow>
    </Card>
  );
}

function refusalText(refusal: FileRefusal): string {
  switch (refusal.type) {
    case "tooMany":
      return t.files.tooMany(importFileLimit);
    case "tooLarge":
      return t.files.tooLarge(refusal.name, importGigabyteLimit);
    case "unreadable":
      return t.files.unreadable(refusal.name);
  }
}
