import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { facts } from "../../ui/facts";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { t as itemsStrings } from "../items/strings";
import { t as navigationStrings } from "../navigation/strings";
import { useSession } from "../session/useSession";
import { t as tidyStrings } from "../tidy/strings";
import { ScanControls } from "./Scan";
import { SkippedFiles } from "./SkippedFiles";
import { t } from "./strings";

export function LibraryCard(): JSX.Element {
  const { navigation } = useServices();
  const { libraryAPI, user } = useSession();
  const summary = useQuery(libraryAPI.summary()).data;
  return (
    <Card title={navigationStrings.sections.library}>
      <p className="you-summary">
        {summary &&
          facts(
            t.artistCount(summary.artists),
            t.albumCount(summary.albums),
            itemsStrings.trackCount(summary.tracks),
          )}
      </p>
      <div className="setting-buttons">
        {user.mayEdit && (
          <Button onClick={() => navigation.go({ screen: { name: "tidy" } })}>{tidyStrings.title}</Button>
        )}
        <Button onClick={() => navigation.go({ screen: { name: "have" } })}>{tidyStrings.have.title}</Button>
      </div>
      {user.isOwner && <ScanControls />}
      {user.isOwner && <SkippedFiles />}
    </Card>
  );
}
