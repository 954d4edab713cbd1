import type { MouseEvent } from "react";
import { useEffect, useRef, useState } from "react";
import type { RequestError } from "../../platform/server/requestError";
import { useAction } from "../../ui/useAction";
import type { MenuContents } from "../items/menuContents";
import { type Selected, type SelectionActions, selectionMenu } from "./selectionMenu";

/** The most that can be selected in a list that is on the server. It is as many as one edit takes. */
const pagedLimit = 5000;

/** What a row or a tile needs in order to take part. */
export interface Selectable {
  /** `undefined` unless a selection is being made. */
  isSelected: boolean | undefined;
  /** Returns whether the click was for the selection. */
  takeClick: (event: MouseEvent) => boolean;
  start: () => void;
  selectAll: () => void;
  /** If it is selected, the menu of the whole selection, which is also what a drag from it carries. */
  menu: MenuContents | undefined;
}

export interface ListSelection {
  /** In the list's order. `undefined` unless a selection is being made. */
  selected: Selected[] | undefined;
  menu: MenuContents | undefined;
  isAll: boolean;
  /** If the list is longer than a selection can be, how long that is. */
  limit: number | undefined;
  isBusy: boolean;
  of: (one: Selected, index: number) => Selectable;
  toggleAll: () => void;
  end: () => void;
  error: RequestError | undefined;
}

type Chosen = ReadonlyMap<string, { one: Selected; index: number }>;

/** A tap adds to a selection that has begun. With Ctrl or Cmd it begins one, and with Shift it takes a whole range. */
export function useSelection(
  count: number,
  range: (start: number, end: number) => Promise<Selected[]>,
  limit = pagedLimit,
  actions?: SelectionActions,
): ListSelection {
  const [chosen, setChosen] = useState<Chosen>();
  const anchor = useRef<number>();
  const action = useAction();

  function end(): void {
    anchor.current = undefined;
    setChosen(undefined);
  }
  const isActive = chosen !== undefined;
  useEffect(() => {
    if (!isActive) return;
    const onKey = ({ key }: KeyboardEvent): unknown =>
      key === "Escape" && !document.querySelector("dialog[open]") && setChosen(undefined);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [isActive]);

  function add(start: number, stop: number): void {
    action.run(async () => {
      const found = await range(start, Math.min(stop, start + limit));
      setChosen(
        (old) =>
          new Map([
            ...(old ?? []),
            ...found.map((one, place) => [one.key, { one, index: start + place }] as const),
          ]),
      );
    });
  }

  function toggle(one: Selected, index: number): void {
    anchor.current = index;
    setChosen((old) => {
      const next = new Map(old);
      if (!next.delete(one.key)) next.set(one.key, { one, index });
      return next;
    });
  }

  const isAll = (chosen?.size ?? 0) >= Math.min(count, limit);
  const selected = chosen && [...chosen.values()].sort((a, b) => a.index - b.index).map(({ one }) => one);
  const menu = selected && { ...selectionMenu(selected, actions), onDone: end };
  return {
    selected,
    menu,
    isAll,
    limit: count > limit ? limit : undefined,
    isBusy: action.isBusy,
    of: (one, index) => ({
      isSelected: chosen?.has(one.key),
      start: () => toggle(one, index),
      selectAll: () => add(0, count),
      menu: chosen?.has(one.key) ? menu : undefined,
      takeClick: ({ shiftKey, ctrlKey, metaKey }) => {
        const from = isActive ? anchor.current : undefined;
        if (shiftKey && from !== undefined) add(Math.min(from, index), Math.max(from, index) + 1);
        else if (isActive || shiftKey || ctrlKey || metaKey) toggle(one, index);
        else return false;
        return true;
      },
    }),
    toggleAll: () => (isAll ? setChosen(new Map()) : add(0, count)),
    end,
    error: action.error,
  };
}

/** The same for a list that is all at hand. */
export function useListSelection(all: Selected[], actions?: SelectionActions): ListSelection {
  return useSelection(all.length, async (start, end) => all.slice(start, end), all.length, actions);
}
