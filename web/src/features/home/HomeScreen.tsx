import type { Album, Home, Item, Mix } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { RequestProblem } from "../../ui/Problem";
import { useAction } from "../../ui/useAction";
import { useServices } from "../../ui/useServices";
import { ItemCover } from "../artwork/Cover";
import { OutsideShelves } from "../discover/OutsideShelves";
import { trackMenu } from "../items/menuContents";
import { Tile } from "../items/Tile";
import { AlbumTile } from "../library/AlbumTile";
import { EmptyLibrary } from "../library/EmptyLibrary";
import { EpisodeShelves } from "../podcasts/EpisodeShelves";
import { useSession } from "../session/useSession";
import { MixCover, mixMenu } from "./MixScreen";
import { Shelf, ShelfSkeleton } from "./Shelf";
import { t } from "./strings";
import { Welcome } from "./Welcome";

export function HomeScreen(): JSX.Element {
  return (
    <>
      <Welcome />
      <EpisodeShelves />
      <Loaded query={useSession().homeAPI.home()} skeleton={<ShelfSkeleton />}>
        {(home) =>
          home.recentlyAdded.length === 0 ? (
            <>
              <EmptyLibrary />
              <OutsideShelves />
            </>
          ) : (
            <Shelves home={home} />
          )
        }
      </Loaded>
    </>
  );
}

function Shelves({ home }: { home: Home }): JSX.Element {
  const { navigation } = useServices();
  const albums = (list: Album[]): JSX.Element[] =>
    list.map((album) => <AlbumTile key={album.id} album={album} />);
  const mixes = (list: Mix[]): JSX.Element[] => list.map((mix) => <MixTile key={mix.subject} mix={mix} />);
  const history = (
    <Button tone="bare" onClick={() => navigation.go({ screen: { name: "history" } })}>
      {t.history}
    </Button>
  );
  return (
    <>
      <Shelf name="unfinished">
        {home.unfinished.map((item) => (
          <UnfinishedTile key={item.id} item={item} />
        ))}
      </Shelf>
      <Shelf name="recentlyAdded">{albums(home.recentlyAdded)}</Shelf>
      <Shelf name="recentlyPlayed" accessory={history}>
        {albums(home.recentlyPlayed)}
      </Shelf>
      <OutsideShelves />
      <Shelf name="artistMixes">{mixes(home.artistMixes)}</Shelf>
      <Shelf name="mostPlayed">{albums(home.mostPlayed)}</Shelf>
      <Shelf name="forgotten">{albums(home.forgotten)}</Shelf>
      <Shelf name="genreMixes">{mixes(home.genreMixes)}</Shelf>
    </>
  );
}

/** A tap plays the album on from its next track. */
function UnfinishedTile({ item }: { item: Item }): JSX.Element {
  const session = useSession();
  const action = useAction();
  const cover = (
    <>
      <ItemCover item={item} size="medium" />
      <span className="shelf-play">
        <Icon name="play" />
      </span>
    </>
  );
  return (
    <>
      <Tile
        title={item.title}
        detail={item.album}
        cover={cover}
        menu={trackMenu(item)}
        onTap={() => action.run(() => session.playInAlbum(item))}
      />
      <RequestProblem error={action.error} />
    </>
  );
}

function MixTile({ mix }: { mix: Mix }): JSX.Element {
  const { navigation } = useServices();
  const { kind, subject } = mix;
  return (
    <Tile
      title={t.mixOf(mix.name)}
      detail={undefined}
      cover={<MixCover mix={mix} size="medium" />}
      menu={mixMenu(mix)}
      onTap={() => navigation.go({ screen: { name: "mix", kind, subject } })}
    />
  );
}
