import "./AlbumTracks.css";
import { Fragment } from "react";
import { IconButton } from "../../components/Button";
import { Loaded, Skeleton } from "../../components/Loaded";
import { Name } from "../../components/Name";
import { facts, lengthFacts } from "../../format";
import type { Album, Artist, Track } from "../../generated/swift";
import { useObservable, useQuery, useSession } from "../../hooks";
import { t } from "../../strings";
import { TrackRow } from "./TrackRow";

export function AlbumTracks({ album, artist }: { album: Album; artist: Artist }): JSX.Element {
  const { catalog, player } = useSession();
  const query = catalog.tracks(album.id);
  const tracks = useQuery(query).data ?? [];

  const play = (index: number): void =>
    player.send({ type: "playList", items: tracks.map((track) => track.item), index });
  return (
    <section>
      <header className="tracks-header">
        <div>
          <h3>
            <Name text={album.title} />
          </h3>
          <p className="quiet">{facts(album.year, lengthFacts(album))}</p>
        </div>
        <IconButton icon="play" label={t.playAlbum} disabled={tracks.length === 0} onClick={() => play(0)} />
      </header>
      <Loaded query={query} skeleton={<Skeleton className="tracks" count={Math.min(album.trackCount, 12)} />}>
        {() => <List tracks={tracks} artist={artist} onPlay={play} />}
      </Loaded>
    </section>
  );
}

interface ListProps {
  tracks: Track[];
  artist: Artist;
  onPlay: (index: number) => void;
}

function List({ tracks, artist, onPlay }: ListProps): JSX.Element {
  const { item: current, status } = useObservable(useSession().player.view);
  const discs = tracks.map((track) => track.disc ?? 1);
  const hasDiscs = new Set(discs).size > 1;
  const hasGuests = tracks.some(({ item }) => item.artist && item.artist !== artist.name);
  return (
    <ol className="tracks">
      {tracks.map((track, index) => (
        <Fragment key={track.item.id}>
          {hasDiscs && discs[index] !== discs[index - 1] && (
            <li className="tracks-disc quiet">{t.disc(track.disc ?? 1)}</li>
          )}
          <TrackRow
            track={track}
            number={track.number ?? index + 1}
            showsArtist={hasGuests}
            status={track.item.id === current?.id ? status : undefined}
            onPlay={() => onPlay(index)}
          />
        </Fragment>
      ))}
    </ol>
  );
}
