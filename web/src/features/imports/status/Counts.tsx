import "./Counts.css";
import { Fragment } from "react";
import { t } from "../strings";

export type Count = [label: string, number: number];

export function withoutZeros(counts: Count[]): Count[] {
  return counts.filter(([, number]) => number > 0);
}

export function Counts({ counts }: { counts: Count[] }): JSX.Element {
  return (
    <dl className="card-facts import-counts">
      {counts.map(([label, number]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd className="figures">{t.number(number)}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
