import "../tidy/duplicates/DropTarget.css";
import { useEffect, useState } from "react";
import { watchUnhandledFileDrops } from "../../platform/browser/drops";
import { Icon } from "../../ui/Icon";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** Imports the files that are dropped anywhere on the page. */
export function ImportDropTarget(): JSX.Element | null {
  const { importUploader } = useSession();
  const { navigation } = useServices();
  const [isOver, setOver] = useState(false);
  useEffect(
    () =>
      watchUnhandledFileDrops(setOver, (files) => {
        importUploader.start(files);
        navigation.go({ screen: { name: "import" } });
      }),
    [importUploader, navigation],
  );
  if (!isOver) return null;
  return (
    <div className="drop-target">
      <Icon name="import" />
      {importUploader.isBusy ? t.files.waitToDrop : t.files.drop}
    </div>
  );
}
