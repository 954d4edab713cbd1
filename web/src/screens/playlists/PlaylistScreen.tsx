import "./Playlists.css";
import { useState } from "react";
import { IconButton } from "../../components/Button";
import { Cover } from "../../components/Cover";
import { Loaded, Skeleton } from "../../components/Loaded";
import { More } from "../../components/More";
import { Name } from "../../components/Name";
import { Notice } from "../../components/Notice";
import { Page } from "../../components/Page";
import { lengthFacts } from "../../format";
import type { Playlist } from "../../generated/swift";
import { useObservable, useQuery, useSession } from "../../hooks";
import { t } from "../../strings";
import { TrackRow } from "../library/TrackRow";

/** A long playlist is drawn this many rows at a time. */
const batch = 200;

export function PlaylistScreen({ id }: { id: string }): JSX.Element {
  return (
    <Page title={t.playlists} parent={{ name: "playlists" }}>
      <Loaded query={useSession().catalog.playlists()} skeleton={<Skeleton className="tracks" count={8} />}>
        {(playlists) => {
          const playlist = playlists.find((playlist) => playlist.id === id);
          if (playlist) return <Contents key={id} playlist={playlist} />;
          return <Notice icon="playlist" title={t.playlistGone} text={t.playlistGoneHint} />;
        }}
      </Loaded>
    </Page>
  );
}

function Contents({ playlist }: { playlist: Playlist }): JSX.Element {
  const { catalog, player } = useSession();
  const { item: current, status } = useObservable(player.view);
  const query = catalog.playlistTracks(playlist.id);
  const tracks = useQuery(query).data ?? [];
  const [shown, setShown] = useState(batch);
  // A track may be in it twice, so a row is known by its place.
  const rows = tracks.slice(0, shown).map((track, place) => ({ track, place }));

  const play = (index: number): void =>
    player.send({ type: "playList", items: tracks.map(({ item }) => item), index });
  return (
    <>
      <header className="playlist-header">
        <Cover artwork={playlist.artwork} name={playlist.name} size="medium" />
        <div>
          <h2>
            <Name text={playlist.name} />
          </h2>
          <p className="quiet">{lengthFacts(playlist)}</p>
          {playlist.absentCount > 0 && <p className="quiet">{t.absentTracks(playlist.absentCount)}</p>}
        </div>
        <IconButton
          icon="play"
          label={t.playPlaylist}
          disabled={tracks.length === 0}
          onClick={() => play(0)}
        />
      </header>
      <Loaded
        query={query}
        skeleton={<Skeleton className="tracks" count={Math.min(playlist.trackCount, 12)} />}
      >
        {() => (
          <ol className="tracks">
            {rows.map(({ track, place }) => (
              <TrackRow
                key={place}
                track={track}
                number={place + 1}
                showsArtist
                status={track.item.id === current?.id ? status : undefined}
                onPlay={() => play(place)}
              />
            ))}
          </ol>
        )}
      </Loaded>
      {shown < tracks.length && <More onNear={() => setShown(shown + batch)} />}
    </>
  );
}
