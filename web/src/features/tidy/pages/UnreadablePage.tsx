import { t } from "../../../strings";
import { ScanControls } from "../../library/Scan";
import { SkippedFileItem } from "../../library/SkippedFiles";
import { useSession } from "../../session/useSession";
import { GrowingListView } from "./GrowingListView";

/** These are put right on the server's disk, and then by a scan. */
export function UnreadablePage(): JSX.Element {
  return (
    <GrowingListView name="unreadable" list={useSession().tidyAPI.unreadable()}>
      {(files) => (
        <>
          <div className="toolbar">
            <ScanControls />
          </div>
          <ul className="long-list-cards" aria-label={t.tidy.pages.unreadable}>
            {files.map((file) => (
              <SkippedFileItem key={file.path} file={file} />
            ))}
          </ul>
        </>
      )}
    </GrowingListView>
  );
}
