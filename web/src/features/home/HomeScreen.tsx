import type { Album, Home, Mix } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import { useServices } from "../../ui/useServices";
import { OutsideShelves } from "../discover/OutsideShelves";
import { AlbumTile } from "../library/AlbumTile";
import { EmptyLibrary } from "../library/EmptyLibrary";
import { EpisodeShelves } from "../podcasts/EpisodeShelves";
import { useSession } from "../session/useSession";
import { MixTile, UnfinishedTile } from "./HomeTiles";
import { Shelf, ShelfSkeleton } from "./Shelf";
import { t } from "./strings";
import { Welcome } from "./Welcome";

const shelfLength = 20;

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
      <Shelf name="audiobooks" all={{ name: "audiobooks" }}>
        {(home.audiobooks ?? []).map((item) => (
          <UnfinishedTile key={item.id} item={item} />
        ))}
      </Shelf>
      <Shelf name="unfinished">
        {home.unfinished.slice(0, shelfLength).map((item) => (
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
