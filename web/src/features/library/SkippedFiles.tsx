import "./SkippedFiles.css";
import type { SkippedFile, SkipReason } from "../../generated/swift";
import { Name } from "../../ui/Name";
import { common } from "../../ui/strings";
import { useQuery } from "../../ui/useQuery";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** For these, the detail names the line or the limit. */
const detailed: SkipReason[] = ["badCueSheet", "badSmartPlaylist", "tooLarge"];

/** The files that the last scan could not read, and what to do about each. */
export function SkippedFiles(): JSX.Element | null {
  const skipped = useQuery(useSession().libraryAPI.skippedFiles()).data;
  if (!skipped?.total) return null;
  const unlisted = skipped.total - skipped.items.length;
  return (
    <details className="skipped">
      <summary>{t.skipped(skipped.total)}</summary>
      <ul>
        {skipped.items.map((file) => (
          <SkippedFileItem key={file.path} file={file} />
        ))}
        {unlisted > 0 && <li className="quiet">{common.andMore(unlisted)}</li>}
      </ul>
    </details>
  );
}

export function SkippedFileItem({ file }: { file: SkippedFile }): JSX.Element {
  const detail = detailed.includes(file.reason) && common.failureDetail(file.detail, file.cause);
  return (
    <li>
      <Name text={file.path} />
      <p className="quiet">{t.skipReasons[file.reason]}</p>
      {detail && <p className="quiet">({detail})</p>}
    </li>
  );
}
