import "./Selection.css";
import { albumsListID, songsListID } from "../../generated/swift";
import { ActionBar, ActionRow } from "../../ui/ActionBar";
import { Button, IconButton } from "../../ui/Button";
import { RequestProblem } from "../../ui/Problem";
import { useMenu } from "../items/Menu";
import type { MenuAction, MenuContents } from "../items/menuContents";
import { t as itemsStrings } from "../items/strings";
import { t as libraryStrings } from "../library/strings";
import { t } from "./strings";
import type { ListSelection, Selected } from "./useSelection";

interface Props {
  selection: ListSelection;
  /** What only this list can do with them, such as removing them from it. */
  actions?: (keys: string[], subject: string) => MenuAction[];
}

/** Stays in sight below a list while there is a selection in it. */
export function SelectionBar({ selection, actions }: Props): JSX.Element | null {
  const { selected } = selection;
  const { open } = useMenu(selected && { ...menuOf(selected, actions), onDone: selection.end });
  if (!selected) return null;
  return (
    <div className="selection-bar">
      <ActionBar>
        <RequestProblem error={selection.error} />
        <ActionRow status={selection.isBusy ? t.selecting : t.count(selected.length)}>
          <Button onClick={selection.toggleAll}>
            {selection.isAll ? t.none : selection.limit ? t.first(selection.limit) : t.all}
          </Button>
          <Button tone="primary" aria-haspopup="dialog" disabled={selected.length === 0} onClick={open}>
            {t.actions}
          </Button>
          <IconButton className="toggle" icon="remove" label={t.end} onClick={selection.end} />
        </ActionRow>
      </ActionBar>
    </div>
  );
}

function menuOf(selected: Selected[], actions: Props["actions"]): MenuContents {
  const albums = selected.flatMap(({ album }) => album ?? []);
  const songs = selected.flatMap(({ item }) => item ?? []);
  const name =
    albums.length > 0 ? libraryStrings.albumCount(albums.length) : itemsStrings.trackCount(songs.length);
  const common = {
    name,
    isPlain: true,
    isSelection: true,
    actions: actions?.(
      selected.map(({ key }) => key),
      name,
    ),
  };
  if (albums.length === 0) {
    const marked = [...new Set(songs.filter((item) => item.albumID).map(({ id }) => id))];
    return { ...common, items: () => songs, songs, list: songsListID, marked };
  }
  const marked = albums.map(({ id }) => id);
  return {
    ...common,
    list: albumsListID,
    marked,
    items: ({ libraryAPI }) => libraryAPI.itemsOfAlbums(marked),
  };
}
