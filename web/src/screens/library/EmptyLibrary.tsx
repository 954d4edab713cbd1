import { EmptyState } from "../../components/Notice";
import { ScanControls, useActiveScan } from "../../components/Scan";
import { useSession } from "../../hooks";
import { t } from "../../strings";

export function EmptyLibrary(): JSX.Element {
  const { user } = useSession();
  if (useActiveScan()) return <EmptyState icon="music" title={t.firstScan} text={t.firstScanHint} />;
  return (
    <EmptyState icon="music" title={t.emptyLibrary} text={t.emptyLibraryHint}>
      {user.isOwner && <ScanControls />}
    </EmptyState>
  );
}
