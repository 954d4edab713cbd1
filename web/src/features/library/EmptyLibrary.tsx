import { EmptyState } from "../../ui/EmptyState";
import { useSession } from "../session/useSession";
import { ScanControls, useActiveScan } from "./Scan";
import { t } from "./strings";

export function EmptyLibrary(): JSX.Element {
  const { user } = useSession();
  if (useActiveScan()) return <EmptyState icon="music" title={t.firstScan} text={t.firstScanHint} />;
  return (
    <EmptyState icon="music" title={t.emptyLibrary} text={t.emptyLibraryHint}>
      {user.isOwner && <ScanControls />}
    </EmptyState>
  );
}
