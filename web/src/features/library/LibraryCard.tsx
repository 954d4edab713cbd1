import { Card } from "../../ui/Card";
import { facts } from "../../ui/facts";
import { useQuery } from "../../ui/useQuery";
import { t as itemsStrings } from "../items/strings";
import { useSession } from "../session/useSession";
import { ScanControls } from "./Scan";
import { SkippedFiles } from "./SkippedFiles";
import { t } from "./strings";

/** For the owner: what the library holds, and scanning it. */
export function LibraryCard(): JSX.Element {
  const { libraryAPI } = useSession();
  const summary = useQuery(libraryAPI.summary()).data;
  return (
    <Card>
      <p className="scan-summary">
        {summary &&
          facts(
            t.artistCount(summary.artists),
            t.albumCount(summary.albums),
            itemsStrings.trackCount(summary.tracks),
          )}
      </p>
      <ScanControls />
      <SkippedFiles />
    </Card>
  );
}
