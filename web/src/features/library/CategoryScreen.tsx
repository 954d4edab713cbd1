import "./CategoryScreen.css";
import type { ReactNode } from "react";
import { useState } from "react";
import type { LibraryQuery, QueryField, QuerySubject } from "../../generated/swift";
import type { Screen } from "../../platform/navigation/routes";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { Skeleton } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { common } from "../../ui/strings";
import { usePagedList } from "../../ui/usePagedList";
import { useQueryIfAny } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { Cover } from "../artwork/Cover";
import { t as homeStrings } from "../home/strings";
import { queryMenu } from "../items/menuContents";
import { Row } from "../items/Row";
import { t as itemsStrings } from "../items/strings";
import { PagedRowsView } from "../lists/PagedRowsView";
import { ascending, isMusic, queryOf, rule } from "../lists/queries";
import { SortedList } from "../lists/SortedList";
import { Page } from "../navigation/Page";
import { useSession } from "../session/useSession";
import { SubjectChips } from "./SubjectChips";
import { t } from "./strings";

const everything = queryOf([isMusic]);

export function ComposersScreen(): JSX.Element {
  return (
    <TagValues
      field="composer"
      query={everything}
      empty={<EmptyState icon="composer" title={t.noComposers} text={t.noComposersHint} />}
      screenOf={(value) => ({ name: "category", field: "composer", value })}
    />
  );
}

interface Props {
  field: QueryField;
  value: string;
  work?: string;
}

/** The music of one composer, conductor, performer, genre or year. With a `work`, the recordings of that. */
export function CategoryScreen({ field, value, work }: Props): JSX.Element {
  const { navigation } = useServices();
  const rules = [rule(field, "equals", value), ...(work ? [rule("work", "equals", work)] : [])];
  const isPerson = field !== "genre" && field !== "year";
  const works = useSession().listsAPI.values("work", queryOf(rules));
  const found = useQueryIfAny(isPerson && !work ? works.page(0) : undefined);
  const hasWorks = Boolean(found.data?.length);
  const [chosen, setChosen] = useState<QuerySubject | "work">();
  const subject = chosen ?? (work ? "track" : hasWorks && field === "composer" ? "work" : "album");
  const isKnown = !isPerson || work || found.data || found.error;

  const mix = field === "genre" && (
    <Button
      tone="bare"
      onClick={() => navigation.go({ screen: { name: "mix", kind: "genre", subject: value } })}
    >
      {homeStrings.mix}
    </Button>
  );
  const parent: Screen = work
    ? { name: "category", field, value }
    : { name: isPerson ? "composers" : "genres" };
  const none = <EmptyState icon="music" title={common.gone} text={common.goneHint} />;
  return (
    <Page title={value} parent={parent} bar={mix}>
      {work && (
        <h2 className="category-work">
          <Name text={work} />
        </h2>
      )}
      {!isKnown && <Skeleton className="rows" count={8} />}
      {isKnown && (
        <SubjectChips
          subjects={hasWorks ? ["work", "album", "track"] : ["album", "track"]}
          chosen={subject}
          onChoose={setChosen}
        />
      )}
      {isKnown &&
        (subject === "work" ? (
          <TagValues
            field="work"
            query={queryOf(rules)}
            empty={none}
            screenOf={(work) => ({ name: "category", field, value, work })}
          />
        ) : (
          <SortedList
            key={subject}
            name={`${work ? "work" : field} ${subject}`}
            subject={subject}
            query={subject === "track" ? queryOf(rules, ascending("album")) : queryOf(rules)}
            empty={none}
          />
        ))}
    </Page>
  );
}

interface ValuesProps {
  field: "composer" | "work";
  query: LibraryQuery;
  empty: ReactNode;
  screenOf: (value: string) => Screen;
}

function TagValues({ field, query, empty, screenOf }: ValuesProps): JSX.Element {
  const { navigation } = useServices();
  const rows = usePagedList(useSession().listsAPI.values(field, query));
  const isWork = field === "work";
  return (
    <PagedRowsView
      {...{ rows, empty }}
      label={isWork ? t.works : t.libraryViews.composers}
      className={isWork ? "rows" : "rows rows-in-columns"}
      draw={({ name, albumCount, trackCount, artwork }) => (
        <Row
          className="category-value"
          title={name}
          detail={facts(
            (isWork ? t.recordingCount : t.albumCount)(albumCount),
            itemsStrings.trackCount(trackCount),
          )}
          leading={<Cover artwork={artwork} name={name} size="small" isRound={!isWork} />}
          menu={queryMenu(
            name,
            queryOf([...(query.groups[0]?.rules ?? []), rule(field, "equals", name)], ascending("album")),
          )}
          onTap={() => navigation.go({ screen: screenOf(name) })}
        />
      )}
    />
  );
}
