import type { Folder, FolderContents } from "../../generated/swift";
import { IconButton } from "../../ui/Button";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { Toolbar } from "../../ui/Toolbar";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { Cover } from "../artwork/Cover";
import { queryMenu } from "../items/menuContents";
import { Row } from "../items/Row";
import { t as itemsStrings } from "../items/strings";
import { TrackRow } from "../items/TrackRow";
import { ascending, queryOf, rule } from "../lists/queries";
import { t as listsStrings } from "../lists/strings";
import { Page } from "../navigation/Page";
import { SelectionBar } from "../selection/SelectionBar";
import { useListSelection } from "../selection/useSelection";
import { useSession } from "../session/useSession";
import { EmptyLibrary } from "./EmptyLibrary";
import { t } from "./strings";

/** The music as it lies on disk. With no id, the top. */
export function FoldersScreen({ id }: { id?: string }): JSX.Element {
  const query = useSession().libraryAPI.folder(id);
  const folder = useQuery(query).data?.folder;
  const contents = (
    <Loaded query={query} skeleton={<Skeleton className="rows" count={8} />}>
      {(contents) => <List key={id} contents={contents} />}
    </Loaded>
  );
  if (!id) return contents;
  return (
    <Page title={folder?.name ?? t.libraryViews.folders} parent={{ name: "folders", folder: folder?.parent }}>
      {contents}
    </Page>
  );
}

function List({ contents: { folders, items } }: { contents: FolderContents }): JSX.Element {
  const { player } = useSession();
  const selection = useListSelection(items.map((item) => ({ key: item.id, item })));
  if (folders.length + items.length === 0) return <EmptyLibrary />;
  const play = (place: number): void =>
    player.send({ type: "playList", items, index: place - folders.length });
  return (
    <div>
      {items.length > 0 && (
        <Toolbar summary={itemsStrings.trackCount(items.length)}>
          <IconButton
            icon="play"
            label={listsStrings.playAll}
            onClick={() => player.send({ type: "playInOrder", items })}
          />
          <IconButton
            icon="shuffle"
            label={itemsStrings.shuffle}
            onClick={() => player.send({ type: "shuffleList", items })}
          />
        </Toolbar>
      )}
      <VirtualList
        label={t.libraryViews.folders}
        className="rows tracks"
        {...cellsOf([...folders, ...items], (one, place) => ({
          key: one.id,
          content:
            "title" in one ? (
              <TrackRow
                item={one}
                selectable={selection.of({ key: one.id, item: one }, place - folders.length)}
                onTap={() => play(place)}
              />
            ) : (
              <FolderRow folder={one} />
            ),
        }))}
      />
      <SelectionBar selection={selection} />
    </div>
  );
}

function FolderRow({ folder: { id, name, trackCount, artwork } }: { folder: Folder }): JSX.Element {
  const { navigation } = useServices();
  return (
    <Row
      title={name}
      detail={itemsStrings.trackCount(trackCount)}
      leading={<Cover artwork={artwork} name={name} icon="folder" size="small" />}
      menu={queryMenu(name, queryOf([rule("folder", "equals", id)], ascending("path")))}
      onTap={() => navigation.go({ screen: { name: "folders", folder: id } })}
    />
  );
}
