import "./SearchScreen.css";
import { type MouseEvent, useEffect } from "react";
import type { SearchChip, SearchScope, SearchView } from "../../generated/swift";
import { locale } from "../../platform/browser/language";
import { Button } from "../../ui/Button";
import { Chip, ChipRow } from "../../ui/Chips";
import { EmptyState } from "../../ui/EmptyState";
import { LoadProblem, Skeleton } from "../../ui/Loaded";
import { LoadMore } from "../../ui/LoadMore";
import { languageOf } from "../../ui/languageOf";
import { common } from "../../ui/strings";
import { useLayout } from "../../ui/useLayout";
import { t as discoverStrings } from "../discover/strings";
import { Page } from "../navigation/Page";
import { useSession, useView } from "../session/useSession";
import { focusField, keepFocus } from "./focus";
import { OutsideResults } from "./OutsideResults";
import { HotSearches, OutsideSuggestions } from "./OutsideSuggestions";
import { Overview } from "./Overview";
import { SearchHitList } from "./SearchHitList";
import { SearchStart } from "./SearchStart";
import { t } from "./strings";

const scopes: SearchScope[] = ["all", "artists", "albums", "tracks"];

export function SearchScreen(): JSX.Element {
  const { catalogQueries, search } = useSession();
  const view = useView("search");
  const layout = useLayout();
  useEffect(() => {
    const refresh = (): void => search.send({ type: "refresh" });
    refresh();
    return catalogQueries.revision.subscribe(refresh);
  }, [catalogQueries, search]);

  return (
    <Page title={common.search} titleStyle={layout === "desktop" ? "plain" : "hidden"}>
      <div className="search">
        {view.stage === "empty" && <SearchStart history={view.history} />}
        {view.stage === "empty" && view.offersOutside && <HotSearches />}
        {view.stage === "typing" && <NextCharacters view={view} />}
        {view.stage === "submitted" && <Scopes view={view} />}
        {view.stage !== "empty" &&
          (view.isOutside ? <OutsideResults key={view.text} text={view.text} /> : <Results view={view} />)}
        {view.stage === "typing" && view.offersOutside && <OutsideSuggestions view={view} />}
      </div>
    </Page>
  );
}

function NextCharacters({ view }: { view: SearchView }): JSX.Element | null {
  const { search } = useSession();
  if (view.hasFailed || view.chips.length === 0) return null;

  function append({ text, count }: SearchChip, { detail: clicks }: MouseEvent): void {
    search.send(count === undefined ? { type: "complete", word: text } : { type: "append", text });
    // The chip is about to go, and would take a keyboard's focus with it.
    if (clicks === 0) focusField();
  }

  return (
    <ChipRow className="search-next" label={t.nextCharacters} revealing={view.text}>
      {view.chips.map((chip) => (
        <Chip key={chip.text} onMouseDown={keepFocus} onClick={(event) => append(chip, event)}>
          <b lang={languageOf(chip.text)}>{chip.text}</b>{" "}
          {chip.count !== undefined && <small className="figures">{chip.count.toLocaleString(locale)}</small>}
        </Chip>
      ))}
    </ChipRow>
  );
}

function Scopes({ view }: { view: SearchView }): JSX.Element {
  const { search } = useSession();
  return (
    <ChipRow label={t.searchIn} revealing={String(view.isOutside)}>
      {scopes.map((scope) => (
        <Chip
          key={scope}
          aria-pressed={scope === view.scope && !view.isOutside}
          onClick={() => search.send({ type: "choose", scope })}
        >
          {t.scopes[scope]}
        </Chip>
      ))}
      {view.offersOutside && (
        <Chip
          aria-pressed={view.isOutside}
          onClick={() => search.send({ type: "searchOutside", text: view.text })}
        >
          {discoverStrings.services.netEase.name}
        </Chip>
      )}
    </ChipRow>
  );
}

function Results({ view }: { view: SearchView }): JSX.Element {
  const { search } = useSession();
  const { isOffline } = useView("cache");
  const { results, stage, hasMore, hasFailed, isCurrent, overview } = view;
  return (
    <>
      {hasFailed && (
        <LoadProblem
          error={search.lastError}
          hasData={Boolean(results)}
          onRetry={() => search.send({ type: "refresh" })}
        />
      )}
      {!results && !hasFailed && <Skeleton className="cover-rows" count={6} />}
      <div role="status">
        {results?.total === 0 && !results.categories?.length && (
          <EmptyState
            icon="search"
            title={t.noResults}
            text={isOffline ? t.noStoredResultsHint : t.noResultsHint}
          />
        )}
        {results && results.total > 0 && (
          <p className="search-count quiet">
            {results.isApproximate ? t.approximate : t.resultCount(results.total)}
          </p>
        )}
      </div>
      {results &&
        (overview ? (
          <Overview overview={overview} isStale={!isCurrent} />
        ) : (
          <SearchHitList label={common.results} hits={results.results} isStale={!isCurrent} />
        ))}
      {hasMore && stage === "typing" && (
        <div className="search-all">
          <Button onClick={() => search.send({ type: "submit" })}>{t.allResults}</Button>
        </div>
      )}
      {hasMore && stage === "submitted" && isCurrent && !overview && (
        <LoadMore onNear={() => search.send({ type: "more" })} />
      )}
    </>
  );
}
