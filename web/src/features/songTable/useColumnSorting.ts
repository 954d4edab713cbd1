import type { SortTerm } from "../../generated/swift";
import { newSeed } from "../lists/queries";
import { useListChoice } from "../lists/useListChoice";
import { useSession } from "../session/useSession";
import type { TableSorting } from "./SongTable";

/** For a list of the library, whose columns change the same choice as its Sort button. */
export function useColumnSorting(name: string, usualOrder: SortTerm): TableSorting & { sort: SortTerm } {
  const { queryEditing } = useSession();
  const [choice, setChoice] = useListChoice(name);
  return {
    sort: choice.sort ?? usualOrder,
    onSort: (column) => setChoice(queryEditing.sort(choice, column, usualOrder, newSeed())),
  };
}
