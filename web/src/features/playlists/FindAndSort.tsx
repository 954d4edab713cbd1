import "./FindAndSort.css";
import { useMemo, useState } from "react";
import { collator } from "../../platform/browser/text";
import { useObservable } from "../../ui/useObservable";
import { t as listsStrings } from "../lists/strings";
import { useSession } from "../session/useSession";

export type Order<Element> = { name: string; compare?: (a: Element, b: Element) => number };

interface Arranged<Element> {
  text: string;
  /** In the chosen order. */
  sorted: Element[];
  /** Whether the list is in the listener's own order, and whole. */
  isPlain: boolean;
  controls: JSX.Element;
}

/** A field to search a list that is all at hand, and a choice of its order. The first order is the list's own. */
export function useFindAndSort<Element>(
  name: string,
  label: string,
  elements: Element[],
  orders: Record<string, Order<Element>>,
): Arranged<Element> {
  const { orders: saved } = useSession().playlistsAPI;
  const order = useObservable(saved)[name] ?? "";
  const [text, setText] = useState("");
  const compare = orders[order]?.compare;
  const sorted = useMemo(() => (compare ? [...elements].sort(compare) : elements), [elements, compare]);
  const controls = (
    <div className="find-and-sort">
      <input
        className="text-field"
        type="search"
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <select
        className="text-field"
        aria-label={listsStrings.sortBy}
        value={order}
        onChange={({ target }) => saved.set({ ...saved.get(), [name]: target.value })}
      >
        {Object.entries(orders).map(([key, { name }]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
  return { text: text.trim(), sorted, isPlain: !compare && text.trim() === "", controls };
}

export function byText<Element>(
  text: (element: Element) => string | undefined,
): (a: Element, b: Element) => number {
  return (a, b) => collator.compare(text(a) ?? "", text(b) ?? "");
}
