import { useQuery, useQueryIfAny } from "../../ui/useQuery";
import { ItemCover } from "../artwork/Cover";
import { Shelf } from "../home/Shelf";
import { trackMenu } from "../items/menuContents";
import { Tile } from "../items/Tile";
import { useSession } from "../session/useSession";
import { OutsideAlbumTile } from "./OutsideAlbumTile";
import { useServiceOn } from "./useServiceOn";

const shelfLength = 20;

/** Home's stations and new releases. Home never waits for them, and leaves a failure to the Discover page. */
export function OutsideShelves(): JSX.Element {
  const { discoverAPI, player, stations } = useSession();
  const isOn = useServiceOn("spotify", "listenBrainz");
  const albums = useQueryIfAny(isOn ? discoverAPI.newReleases() : undefined).data?.albums ?? [];
  const { data: kept = [] } = useQuery(stations.favourites());
  return (
    <>
      <Shelf name="newReleases" all={{ name: "discover" }}>
        {albums.slice(0, shelfLength).map((album) => (
          <OutsideAlbumTile key={album.id} album={album} />
        ))}
      </Shelf>
      <Shelf name="stations" all={{ name: "radio" }}>
        {kept.slice(0, shelfLength).map((item) => (
          <Tile
            key={item.id}
            title={item.title}
            detail={item.artist}
            cover={<ItemCover item={item} size="medium" />}
            menu={trackMenu(item)}
            onTap={() => player.send({ type: "playList", items: [item], index: 0 })}
          />
        ))}
      </Shelf>
    </>
  );
}
