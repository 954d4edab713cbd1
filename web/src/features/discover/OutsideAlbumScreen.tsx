import "./Discover.css";
import type { Item, OutsideAlbumContents, OutsideTrack } from "../../generated/swift";
import { formatRoute } from "../../platform/navigation/routes";
import { Badge } from "../../ui/Badge";
import { facts } from "../../ui/facts";
import { clockTime, releaseDay } from "../../ui/formatTime";
import { Skeleton } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { useQuery } from "../../ui/useQuery";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { Cover } from "../artwork/Cover";
import { Heading } from "../items/Heading";
import { t as itemsStrings } from "../items/strings";
import { TrackRow } from "../items/TrackRow";
import { Page } from "../navigation/Page";
import { SourceLink } from "../podcasts/SourceLink";
import { useSession } from "../session/useSession";
import { PageProblem } from "./PageProblem";
import { t } from "./strings";

/** An album in an outside catalog. What the library has of it is marked, and plays. */
export function OutsideAlbumScreen({ id }: { id: string }): JSX.Element {
  const { data, error, retry } = useQuery(useSession().discoverAPI.album(id));
  return (
    <Page
      title={data?.album.title ?? t.title}
      titleStyle="late"
      cover={data && { artwork: data.album.artwork, name: data.album.title }}
      parent={{ name: "discover" }}
    >
      <PageProblem error={error} onRetry={retry} hasData={Boolean(data)} />
      {data ? <Contents {...data} /> : !error && <Skeleton className="rows" count={8} />}
    </Page>
  );
}

function isPlayable(item: Item | undefined): item is Item {
  return item !== undefined && !item.capabilities.includes("withheld");
}

function Contents({ album, link, tracks }: OutsideAlbumContents): JSX.Element {
  const { player } = useSession();
  const { id, title, artist, artwork, artistID, date } = album;
  const items = tracks.map(({ item }) => item).filter(isPlayable);
  const ownedCount = tracks.filter(({ isOwned }) => isOwned).length;
  const menu = {
    name: title,
    detail: artist,
    cover: <Cover artwork={artwork} name={title} size="small" />,
    artist: artistID,
    ...(items.length > 0 && { items: () => items, list: id }),
  };
  // One that was withheld is tried by itself, and says why if it still is.
  const play = (item: Item): void =>
    player.send({
      type: "playList",
      items: items.includes(item) ? items : [item],
      index: Math.max(items.indexOf(item), 0),
    });

  return (
    <>
      <Heading
        title={title}
        cover={<Cover artwork={artwork} name={title} size="medium" />}
        items={items}
        menu={menu}
      >
        <p>
          {artistID ? (
            <a className="heading-link" href={formatRoute({ screen: { name: "artist", artist: artistID } })}>
              <Name text={artist} />
            </a>
          ) : (
            <Name text={artist} />
          )}
        </p>
        <p className="quiet">
          {facts(date && releaseDay(date), itemsStrings.trackCount(tracks.length), t.ownedCount(ownedCount))}
        </p>
      </Heading>
      <VirtualList
        label={itemsStrings.tracks}
        className="rows tracks"
        {...cellsOf(tracks, (track, place) => ({
          key: String(place),
          content: (
            <Line track={track} number={place + 1} showsArtist={track.artist !== artist} onPlay={play} />
          ),
        }))}
      />
      <p className="discover-note">
        <SourceLink source={{ title: t.openThere, address: link }} />
      </p>
    </>
  );
}

interface LineProps {
  track: OutsideTrack;
  number: number;
  showsArtist: boolean;
  onPlay: (item: Item) => void;
}

function Line({ track, number, showsArtist, onPlay }: LineProps): JSX.Element {
  const { title, artist, duration, item, isOwned } = track;
  const detail = showsArtist ? artist : undefined;
  if (item) {
    const note = isOwned && { note: <Badge text={t.owned} /> };
    return <TrackRow item={item} number={number} detail={detail} onTap={() => onPlay(item)} {...note} />;
  }
  return (
    <div className="outside-track">
      <span className="track-number quiet figures">{number}</span>
      <span className="row-text">
        <Name className="one-line" text={title} />
        {detail && <Name className="one-line quiet" text={detail} />}
      </span>
      {duration !== undefined && <span className="quiet figures">{clockTime(duration)}</span>}
    </div>
  );
}
