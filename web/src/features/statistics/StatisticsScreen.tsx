import "./StatisticsScreen.css";
import type { Statistics } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { Page } from "../navigation/Page";
import { daysOf } from "./formatting";
import { Overview } from "./Overview";
import { PeriodChips } from "./PeriodChips";
import { t } from "./strings";
import { type ListName, TopRows } from "./TopRows";
import { useStatisticsAPI } from "./useStatisticsAPI";

interface Props {
  list?: string;
  period?: string;
}

/** A period's overview or, given the name of one of its top lists, all of that list. */
export function StatisticsScreen({ list: name, period = "last30Days" }: Props): JSX.Element {
  const { navigation } = useServices();
  const list = isListName(name) ? name : undefined;
  const query = useStatisticsAPI().statistics(period);
  const choose = (period: string): void =>
    navigation.replace({ screen: { name: "statistics", list, period } });

  function contents(statistics: Statistics): JSX.Element {
    if (statistics.totals.plays === 0) {
      return (
        <EmptyState icon="chart" title={t.noPlays} text={t.noPlaysHint}>
          {period !== "allTime" && <Button onClick={() => choose("allTime")}>{t.showAllTime}</Button>}
        </EmptyState>
      );
    }
    if (list) return <WholeList list={list} statistics={statistics} />;
    return (
      <div key={period} className="statistics">
        <Overview period={period} statistics={statistics} />
      </div>
    );
  }

  const skeleton = list ? (
    <Skeleton className="rows" count={8} />
  ) : (
    <Skeleton className="statistics" count={3} />
  );
  return (
    <Page
      title={list ? t.lists[list] : t.title}
      parent={list ? { name: "statistics", period } : { name: "you" }}
    >
      <PeriodChips period={period} shown={useQuery(query).data} onChoose={choose} />
      <Loaded query={query} skeleton={skeleton}>
        {contents}
      </Loaded>
    </Page>
  );
}

function WholeList({ list, statistics }: { list: ListName; statistics: Statistics }): JSX.Element {
  if (statistics[list].length === 0)
    return <EmptyState icon="tag" title={t.emptyList} text={t.emptyListHint} />;
  return (
    <div className="statistics statistics-list">
      <p className="quiet">
        {statistics.totals.playsWithoutDates > 0 ? t.periods.allTime : daysOf(statistics)}
      </p>
      <TopRows list={list} statistics={statistics} />
    </div>
  );
}

function isListName(name: string | undefined): name is ListName {
  return name !== undefined && Object.hasOwn(t.lists, name);
}
