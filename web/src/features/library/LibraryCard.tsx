import { t } from "../../strings";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { facts } from "../../ui/facts";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { ScanControls } from "./Scan";
import { SkippedFiles } from "./SkippedFiles";

export function LibraryCard(): JSX.Element {
  const { navigation } = useServices();
  const { libraryAPI, user } = useSession();
  const summary = useQuery(libraryAPI.summary()).data;
  return (
    <Card title={t.sections.library}>
      <p className="you-summary">
        {summary &&
          facts(t.artistCount(summary.artists), t.albumCount(summary.albums), t.trackCount(summary.tracks))}
      </p>
      <div className="setting-buttons">
        {user.mayEdit && (
          <Button onClick={() => navigation.go({ screen: { name: "tidy" } })}>{t.tidy.title}</Button>
        )}
        <Button onClick={() => navigation.go({ screen: { name: "have" } })}>{t.tidy.have.title}</Button>
      </div>
      {user.isOwner && <ScanControls />}
      {user.isOwner && <SkippedFiles />}
    </Card>
  );
}
