import "./FindAndSort.css";
import { t as listsStrings } from "../lists/strings";

interface Props<Order> {
  label: string;
  text: string;
  onText: (text: string) => void;
  /** The name of each order that the list can have. */
  orders: [order: Order, name: string][];
  order: Order;
  onOrder: (order: Order) => void;
}

/** A field to search a list that is all at hand, and a choice of its order. */
export function FindAndSort<Order extends string>(props: Props<Order>): JSX.Element {
  const { label, text, onText, orders, order, onOrder } = props;
  return (
    <div className="find-and-sort">
      <input
        className="text-field"
        type="search"
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={({ target }) => onText(target.value)}
      />
      <select
        className="text-field"
        aria-label={listsStrings.sortBy}
        value={order}
        onChange={({ target }) => onOrder(target.value as Order)}
      >
        {orders.map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
