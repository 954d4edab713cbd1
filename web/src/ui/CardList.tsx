import "./CardList.css";
import type { ReactNode } from "react";
import { Name } from "./Name";

/** A short list in a card, with one thing to do to each entry. */
export function CardList({ children }: { children: ReactNode }): JSX.Element {
  return <ul className="card-list">{children}</ul>;
}

export function CardListItem(props: { name: string; detail: string; children?: ReactNode }): JSX.Element {
  return (
    <li>
      <p>
        <Name className="one-line" text={props.name} />
        <span className="quiet">{props.detail}</span>
      </p>
      {props.children}
    </li>
  );
}
