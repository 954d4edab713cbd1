import type { Item, Mix } from "../../generated/swift";
import { isAudiobook } from "../../platform/itemCapabilities";
import { Icon } from "../../ui/Icon";
import { RequestProblem } from "../../ui/Problem";
import { useAction } from "../../ui/useAction";
import { useServices } from "../../ui/useServices";
import { ItemCover } from "../artwork/Cover";
import { trackMenu } from "../items/menuContents";
import { Tile } from "../items/Tile";
import { useSession } from "../session/useSession";
import { MixCover, mixMenu } from "./MixScreen";
import { t } from "./strings";

/** A tap plays the album on from its next track. */
export function UnfinishedTile({ item }: { item: Item }): JSX.Element {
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
        title={isAudiobook(item) ? (item.album ?? item.title) : (item.classical?.movement ?? item.title)}
        detail={isAudiobook(item) ? item.title : item.album}
        cover={cover}
        menu={trackMenu(item)}
        onTap={() => action.run(() => session.playInAlbum(item))}
      />
      <RequestProblem error={action.error} />
    </>
  );
}

export function MixTile({ mix }: { mix: Mix }): JSX.Element {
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
