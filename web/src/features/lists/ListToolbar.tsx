import type { FilterProps } from "./FilterDialog";
import "./ListToolbar.css";
import { IconButton } from "../../ui/Button";
import { Chip, ChipRow } from "../../ui/Chips";
import { facts } from "../../ui/facts";
import { Icon } from "../../ui/Icon";
import { useOverlay } from "../../ui/Overlay";
import { t as itemsStrings } from "../items/strings";
import { FilterDialog } from "./FilterDialog";
import type { SortProps } from "./SortDialog";
import { SortDialog, sortName } from "./SortDialog";
import { t } from "./strings";
import { countOfFilters, useListChoice } from "./useListChoice";
import type { ListPlayer } from "./useListPlayer";

interface Props extends SortProps, FilterProps {
  player: Pick<ListPlayer, "play" | "shuffle"> | undefined;
  isEmpty: boolean;
}

/** Sorts, filters and plays a list. */
export function ListToolbar({ name, subject, usualOrder, player, isEmpty, stored }: Props): JSX.Element {
  const show = useOverlay();
  const [choice] = useListChoice(name);
  const filterCount = countOfFilters(choice);
  const { field, isDescending } = choice.sort ?? usualOrder;
  return (
    <div className="list-toolbar">
      <ChipRow label={t.sortAndFilter}>
        <Chip
          aria-haspopup="dialog"
          aria-label={t.sortedBy(sortName(field))}
          onClick={() => show(<SortDialog {...{ name, subject, usualOrder }} />)}
        >
          <Icon name={field === "random" ? "shuffle" : isDescending ? "descending" : "ascending"} />
          {sortName(field)}
        </Chip>
        <Chip
          aria-haspopup="dialog"
          aria-pressed={filterCount > 0}
          onClick={() => show(<FilterDialog {...{ name, stored }} />)}
        >
          <Icon name="filter" />
          {facts(t.filter, filterCount)}
        </Chip>
      </ChipRow>
      {player && (
        <>
          <IconButton
            className="list-play"
            icon="play"
            label={t.playAll}
            disabled={isEmpty}
            onClick={player.play}
          />
          <IconButton
            icon="shuffle"
            label={itemsStrings.shuffle}
            disabled={isEmpty}
            onClick={player.shuffle}
          />
        </>
      )}
    </div>
  );
}
