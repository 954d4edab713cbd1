import { Loaded } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import { Page } from "../../components/Page";
import { ScanControls, ScanProgress, useActiveScan } from "../../components/Scan";
import type { Artist } from "../../generated/swift";
import { useServices, useSession } from "../../hooks";
import { t } from "../../strings";
import { ArtistAlbums } from "./ArtistAlbums";
import { ArtistRow, ArtistRowSkeleton } from "./ArtistRow";
import { useChoice } from "./useChoice";

interface Selection {
  artist?: string;
  album?: string;
}

/** Three axes on one page: artists across, the chosen one's albums below, and the chosen album's tracks. */
export function LibraryScreen(selection: Selection): JSX.Element {
  const { catalog } = useSession();
  return (
    <Page title={t.library} accessory={<ScanProgress />}>
      <Loaded query={catalog.artists()} skeleton={<ArtistRowSkeleton />}>
        {(artists) => <Axes artists={artists} {...selection} />}
      </Loaded>
    </Page>
  );
}

function Axes({ artists, artist, album }: Selection & { artists: Artist[] }): JSX.Element {
  const { navigation } = useServices();
  const chosen = useChoice(artists, artist);
  if (!chosen) return <EmptyLibrary />;

  const choose = (selection: Selection): void => navigation.go({ screen: { name: "library", ...selection } });
  return (
    <>
      <ArtistRow artists={artists} chosen={chosen} onChoose={({ id }) => choose({ artist: id })} />
      <ArtistAlbums
        key={chosen.id}
        artist={chosen}
        album={album}
        onChoose={({ id }) => choose({ artist: chosen.id, album: id })}
      />
    </>
  );
}

function EmptyLibrary(): JSX.Element {
  const { user } = useSession();
  if (useActiveScan()) return <Notice icon="music" title={t.firstScan} text={t.firstScanHint} />;
  return (
    <Notice icon="music" title={t.emptyLibrary} text={t.emptyLibraryHint}>
      {user.isOwner && <ScanControls />}
    </Notice>
  );
}
