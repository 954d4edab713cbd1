import "./Totals.css";
import type { Statistics } from "../../generated/swift";
import { facts } from "../../ui/facts";
import { Cover } from "../artwork/Cover";
import { daysOf, figure, minutesOf } from "./formatting";
import { t } from "./strings";

const counts = ["plays", "songs", "albums", "artists"] as const;

/** A period's headline figures, beside the covers of its top albums. */
export function Totals({ statistics }: { statistics: Statistics }): JSX.Element {
  const { totals, albums } = statistics;
  const minutes = minutesOf(statistics);
  const hours = Math.round(minutes / 60);
  const covers = albums.flatMap(({ album }) => album ?? []).slice(0, 3);
  return (
    <div className="totals on-artwork">
      <p className="totals-time">
        <span className="quiet">{totals.playsWithoutDates > 0 ? t.periods.allTime : daysOf(statistics)}</span>{" "}
        <b>{figure(minutes)}</b>{" "}
        <span>{facts(t.minutesListened(minutes), hours > 1 && t.aboutHours(hours))}</span>
      </p>
      <div className="totals-covers">
        {covers.map(({ id, artwork, title }) => (
          <Cover key={id} artwork={artwork} name={title} size="medium" />
        ))}
      </div>
      <dl>
        {counts.map((name) => (
          <div key={name}>
            <dt className="quiet">{t.totals[name]}</dt>
            <dd>{figure(totals[name])}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
