import "./Selection.css";
import { type ComponentProps, useState } from "react";
import type { Item } from "../../generated/swift";
import { ActionBar, ActionRow } from "../../ui/ActionBar";
import { Button, IconButton } from "../../ui/Button";
import { facts } from "../../ui/facts";
import { Icon } from "../../ui/Icon";
import { useOverlay } from "../../ui/Overlay";
import { type MenuAction, trackMenu } from "../items/menuContents";
import { Row } from "../items/Row";
import { t as itemsStrings } from "../items/strings";
import { TrackRow } from "../items/TrackRow";
import { useSession } from "../session/useSession";
import { t } from "./strings";
import { TagsDialog } from "./TagsDialog";

/** The tracks of a list that are ticked. With no set, the list behaves as usual. */
export interface TrackSelection {
  ids: ReadonlySet<string> | undefined;
  set: (ids: Iterable<string> | undefined) => void;
}

export function useSelection(): TrackSelection {
  const [ids, setIDs] = useState<ReadonlySet<string>>();
  return { ids, set: (next) => setIDs(next && new Set(next)) };
}

/** A track's row, whose menu lets the owner start a selection with it. */
export function SelectableRow(
  props: ComponentProps<typeof TrackRow> & { selection: TrackSelection },
): JSX.Element {
  const { selection, ...row } = props;
  const { item, detail, menu = trackMenu(item) } = row;
  const { ids } = selection;
  const { user } = useSession();
  if (!user.mayEdit) return <TrackRow {...row} />;
  if (!ids) {
    const select: MenuAction = {
      icon: "select",
      label: t.menu.select,
      run: () => selection.set([item.id]),
    };
    return <TrackRow {...row} menu={{ ...menu, actions: [select, ...(menu.actions ?? [])] }} />;
  }

  const isSelected = ids.has(item.id);
  return (
    <Row
      title={item.title}
      detail={detail ?? (row.number === undefined ? facts(item.artist, item.album) : undefined)}
      leading={
        <span className="selection-mark" data-selected={isSelected}>
          <Icon name={isSelected ? "kept" : "unheard"} />
        </span>
      }
      isSelected={isSelected}
      onTap={() => selection.set(isSelected ? [...ids].filter((id) => id !== item.id) : [...ids, item.id])}
    />
  );
}

/** Stays in sight below a list while there is a selection in it. */
export function SelectionBar({
  selection,
  items,
}: {
  selection: TrackSelection;
  items: Item[];
}): JSX.Element | null {
  const show = useOverlay();
  const { ids } = selection;
  if (!ids) return null;

  const all = items.map(({ id }) => id);
  const chosen = all.filter((id) => ids.has(id));
  const isAll = chosen.length === all.length;
  const end = (): void => selection.set(undefined);
  const editTags = (): void =>
    show(
      <TagsDialog tracks={{ items: chosen }} name={itemsStrings.trackCount(chosen.length)} onSaved={end} />,
    );
  const words = t.selection;
  return (
    <div className="selection-bar">
      <ActionBar>
        <ActionRow status={words.count(chosen.length)}>
          <Button onClick={() => selection.set(isAll ? [] : all)}>{isAll ? words.none : words.all}</Button>
          <Button tone="primary" disabled={chosen.length === 0} onClick={editTags}>
            {t.tags.title}
          </Button>
          <IconButton className="toggle" icon="remove" label={words.end} onClick={end} />
        </ActionRow>
      </ActionBar>
    </div>
  );
}
