import { Button } from "../../ui/Button";
import { byteSize } from "../../ui/byteSize";
import { Toolbar } from "../../ui/Toolbar";
import { useServices } from "../../ui/useServices";
import { useView } from "../session/useSession";
import { DownloadStatus } from "./Download";
import { t } from "./strings";

/** Above the downloads: how much room they take, those that are under way, and the way to remove some. */
export function DownloadsSummary(): JSX.Element {
  const { navigation } = useServices();
  const { keptSize, keptLimit, overall } = useView("storage");
  return (
    <>
      <Toolbar summary={t.storageUsed(byteSize(keptSize), byteSize(keptLimit))}>
        <Button tone="bare" onClick={() => navigation.go({ screen: { name: "storage" } })}>
          {t.manageStorage}
        </Button>
      </Toolbar>
      {overall && (
        <div className="page-column">
          <DownloadStatus progress={overall} />
        </div>
      )}
    </>
  );
}
