import { type ReactNode, useId } from "react";
import type { Statistics } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Chevron } from "../../ui/Chevron";
import { Icon } from "../../ui/Icon";
import { useLink } from "../../ui/useLink";
import { useServices } from "../../ui/useServices";
import { BarChart } from "./BarChart";
import { hourBars, timelineBars, weekdayBars } from "./chartBars";
import { t } from "./strings";
import { type ListName, TopRows } from "./TopRows";
import { AlbumTiles, ArtistTiles } from "./TopTiles";
import { Totals } from "./Totals";

const rowCount = 5;

interface Props {
  period: string;
  statistics: Statistics;
}

/** All that is known of a period that has plays, with the start of each top list. */
export function Overview({ period, statistics }: Props): JSX.Element {
  const { totals, charts, artists, albums } = statistics;
  const lastActive = charts.timeline.filter(({ plays }) => plays > 0).at(-1);
  const shared = { period, statistics };
  return (
    <>
      <Totals statistics={statistics} />
      {totals.playsWithoutDates > 0 && <p className="quiet">{t.withoutDates(totals.playsWithoutDates)}</p>}
      {lastActive && <ReviewLink year={lastActive.firstDay.slice(0, 4)} />}
      <TopSection list="artists" {...shared}>
        <ArtistTiles artists={artists} />
      </TopSection>
      <TopSection list="albums" {...shared}>
        <AlbumTiles albums={albums} />
      </TopSection>
      <div className="statistics-pair">
        <TopSection list="songs" {...shared}>
          <TopRows list="songs" statistics={statistics} limit={rowCount} />
        </TopSection>
        <TopSection list="genres" {...shared}>
          <TopRows list="genres" statistics={statistics} limit={rowCount} />
        </TopSection>
      </div>
      {lastActive && (
        <>
          <BarChart title={t.overTime} bars={timelineBars(charts)} />
          <div className="statistics-pair">
            <BarChart title={t.byHour} bars={hourBars(charts)} />
            <BarChart title={t.byWeekday} bars={weekdayBars(charts)} />
          </div>
        </>
      )}
      <p className="quiet statistics-privacy">{t.privacy}</p>
    </>
  );
}

function ReviewLink({ year }: { year: string }): JSX.Element {
  return (
    <a className="statistics-review" {...useLink({ name: "yearInReview", year })}>
      <Icon name="picture" />
      <span>
        <b>{t.reviewOf(year)}</b> <span className="quiet">{t.reviewHint}</span>
      </span>
      <Chevron />
    </a>
  );
}

function TopSection(props: Props & { list: ListName; children: ReactNode }): JSX.Element | null {
  const { list, period, statistics, children } = props;
  const { navigation } = useServices();
  const titleID = useId();
  if (statistics[list].length === 0) return null;
  return (
    <section className="statistics-top" aria-labelledby={titleID}>
      <header>
        <h2 id={titleID}>{t.lists[list]}</h2>
        <Button
          tone="bare"
          aria-describedby={titleID}
          onClick={() => navigation.go({ screen: { name: "statistics", list, period } })}
        >
          {t.seeAll}
        </Button>
      </header>
      {children}
    </section>
  );
}
