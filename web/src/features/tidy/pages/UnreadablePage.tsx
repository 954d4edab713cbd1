import { ScanControls } from "../../library/Scan";
import { SkippedFileItem } from "../../library/SkippedFiles";
import { useSession } from "../../session/useSession";
import { t } from "../strings";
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
          <ul className="long-list-cards" aria-label={t.pages.unreadable}>
            {files.map((file) => (
              <SkippedFileItem key={file.path} file={file} />
            ))}
          </ul>
        </>
      )}
    </GrowingListView>
  );
}
