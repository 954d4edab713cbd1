import { useState } from "react";
import type { Item } from "../../generated/swift";
import { Chip, ChipRow } from "../../ui/Chips";
import { common } from "../../ui/strings";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { OutsideAlbumTile } from "../discover/OutsideAlbumTile";
import { OutsidePages } from "../discover/OutsidePages";
import { t as discoverStrings } from "../discover/strings";
import { TrackRow } from "../items/TrackRow";
import { t as libraryStrings } from "../library/strings";
import { useSession } from "../session/useSession";
import { t } from "./strings";

const kinds = ["tracks", "albums"] as const;

/** What NetEase has for a search that has been submitted. */
export function OutsideResults({ text }: { text: string }): JSX.Element {
  const [kind, setKind] = useState<(typeof kinds)[number]>("tracks");
  return (
    <>
      <ChipRow label={discoverStrings.services.netEase.name}>
        {kinds.map((one) => (
          <Chip key={one} aria-pressed={one === kind} onClick={() => setKind(one)}>
            {t.outsideKinds[one]}
          </Chip>
        ))}
      </ChipRow>
      {kind === "tracks" ? (
        <OutsidePages key={kind} name="outsideSongs" text={text}>
          {(items) => <Songs items={items} />}
        </OutsidePages>
      ) : (
        <OutsidePages key={kind} name="outsideAlbums" text={text}>
          {(albums) => (
            <VirtualList
              label={libraryStrings.albums}
              className="tiles"
              {...cellsOf(albums, (album) => ({
                key: album.id,
                content: <OutsideAlbumTile album={album} />,
              }))}
            />
          )}
        </OutsidePages>
      )}
    </>
  );
}

/** Results are mostly versions of one song, so a tap plays only its own. */
function Songs({ items }: { items: Item[] }): JSX.Element {
  const { player } = useSession();
  return (
    <VirtualList
      label={common.results}
      className="rows tracks"
      {...cellsOf(items, (item) => ({
        key: item.id,
        content: (
          <TrackRow item={item} onTap={() => player.send({ type: "playList", items: [item], index: 0 })} />
        ),
      }))}
    />
  );
}
