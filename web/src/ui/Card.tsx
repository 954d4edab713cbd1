import "./Card.css";
import type { ReactNode } from "react";

/** A group of related settings or facts. */
export function Card({ title, children }: { title?: string; children: ReactNode }): JSX.Element {
  return (
    <section className="card">
      {title && <h2>{title}</h2>}
      <div className="card-body">{children}</div>
    </section>
  );
}
