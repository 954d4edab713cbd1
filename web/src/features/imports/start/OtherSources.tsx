import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/Card";
import { CardListItem } from "../../../ui/CardList";
import { useOverlay } from "../../../ui/Overlay";
import { useObservable } from "../../../ui/useObservable";
import { useSession } from "../../session/useSession";
import { t } from "../strings";
import { PasteDialog } from "./PasteDialog";
import { ServerDialog } from "./ServerDialog";
import { SourceList } from "./SourceList";

/** The sources that need no file. */
export function OtherSources(): JSX.Element {
  const { importUploader } = useSession();
  const show = useOverlay();
  useObservable(importUploader.state);
  return (
    <Card>
      <SourceList>
        <CardListItem name={t.paste.title} detail={t.paste.summary}>
          <Button tone="bare" disabled={importUploader.isBusy} onClick={() => show(<PasteDialog />)}>
            {t.paste.open}
          </Button>
        </CardListItem>
        <CardListItem name={t.server.title} detail={t.server.summary}>
          <Button tone="bare" onClick={() => show(<ServerDialog />)}>
            {t.server.open}
          </Button>
        </CardListItem>
      </SourceList>
    </Card>
  );
}
