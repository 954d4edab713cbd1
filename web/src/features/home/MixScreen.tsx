import "./MixScreen.css";
import { useMemo, useState } from "react";
import type { ArtworkSize, Mix, MixContents, MixKind, SortTerm } from "../../generated/swift";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { useQuery } from "../../ui/useQuery";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { Collage } from "../artwork/Cover";
import { Heading } from "../items/Heading";
import { lengthFacts } from "../items/lengthFacts";
import type { MenuContents } from "../items/menuContents";
import { t as itemsStrings } from "../items/strings";
import { TrackRow } from "../items/TrackRow";
import { Page } from "../navigation/Page";
import { SelectionBar } from "../selection/SelectionBar";
import { useListSelection } from "../selection/useSelection";
import { useSession } from "../session/useSession";
import { SongTable } from "../songTable/SongTable";
import { useSongOrder } from "../songTable/useSongOrder";
import { t } from "./strings";

export function MixScreen({ kind, subject }: { kind: MixKind; subject: string }): JSX.Element {
  const query = useSession().homeAPI.mix(kind, subject);
  const mix = useQuery(query).data?.mix;
  return (
    <Page
      title={mix ? t.mixOf(mix.name) : t.mix}
      titleStyle="late"
      cover={mix && { artwork: mix.covers[0], name: mix.name }}
      parent={{ name: "home" }}
    >
      <Loaded query={query} skeleton={<Skeleton className="rows" count={8} />}>
        {(contents) => <Contents {...contents} />}
      </Loaded>
    </Page>
  );
}

function Contents({ mix, items: mixed }: MixContents): JSX.Element {
  const rows = useMemo(() => mixed.map((item) => ({ item })), [mixed]);
  const [sort, setSort] = useState<SortTerm>();
  const { sorted, ...sorting } = useSongOrder(rows, sort, setSort);
  const items = sorted.map(({ item }) => item);
  const { player } = useSession();
  const selection = useListSelection(items.map((item) => ({ key: item.id, item })));
  const duration = items.reduce((sum, item) => sum + (item.duration ?? 0), 0);
  return (
    <>
      <Heading
        title={t.mixOf(mix.name)}
        cover={<MixCover mix={mix} size="medium" />}
        items={items}
        menu={mixMenu(mix)}
      >
        <p className="quiet">{lengthFacts({ trackCount: items.length, duration })}</p>
        <p className="quiet">{t.mixHint}</p>
      </Heading>
      <SongTable {...sorting}>
        <VirtualList
          label={itemsStrings.tracks}
          className="rows tracks"
          {...cellsOf(items, (item, index) => ({
            key: item.id,
            content: (
              <TrackRow
                item={item}
                selectable={selection.of({ key: item.id, item }, index)}
                onTap={() => player.send({ type: "playList", items, index })}
              />
            ),
          }))}
        />
      </SongTable>
      <SelectionBar selection={selection} />
    </>
  );
}

/** Its band tells it from the album whose cover it has. */
export function MixCover({ mix, size }: { mix: Mix; size: ArtworkSize }): JSX.Element {
  return (
    <span className="mix-cover" data-label={t.mix} aria-hidden="true">
      <Collage covers={mix.covers} name={mix.name} size={size} />
    </span>
  );
}

export function mixMenu({ kind, subject, name, covers }: Mix): MenuContents {
  return {
    name: t.mixOf(name),
    cover: <Collage covers={covers} name={name} size="small" />,
    items: async ({ homeAPI }) => (await homeAPI.mix(kind, subject).value()).items,
    artist: kind === "artist" ? subject : undefined,
  };
}
