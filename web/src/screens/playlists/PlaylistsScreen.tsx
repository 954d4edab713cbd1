import "./Playlists.css";
import { CoverRow, CoverRows } from "../../components/CoverRow";
import { Loaded, Skeleton } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import { Page } from "../../components/Page";
import { lengthFacts } from "../../format";
import type { Playlist } from "../../generated/swift";
import { useServices, useSession } from "../../hooks";
import { t } from "../../strings";

export function PlaylistsScreen(): JSX.Element {
  return (
    <Page title={t.playlists} parent={{ name: "library" }}>
      <div className="playlists">
        <Loaded
          query={useSession().catalog.playlists()}
          skeleton={<Skeleton className="cover-rows" count={4} />}
        >
          {(playlists) => <List playlists={playlists} />}
        </Loaded>
      </div>
    </Page>
  );
}

function List({ playlists }: { playlists: Playlist[] }): JSX.Element {
  const { navigation } = useServices();
  if (playlists.length === 0)
    return <Notice icon="playlist" title={t.noPlaylists} text={t.noPlaylistsHint} />;
  return (
    <CoverRows label={t.playlists}>
      {playlists.map((playlist) => (
        <CoverRow
          key={playlist.id}
          title={playlist.name}
          detail={lengthFacts(playlist)}
          artwork={playlist.artwork}
          opens
          onClick={() => navigation.go({ screen: { name: "playlists", playlist: playlist.id } })}
        />
      ))}
    </CoverRows>
  );
}
