import "./SearchStart.css";
import { useEffect } from "react";
import { Button, IconButton } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { isPending, useQuery } from "../../ui/useQuery";
import { useSession } from "../session/useSession";
import { SearchHitList } from "./SearchHitList";
import { t } from "./strings";

/** What search offers before anything is typed. */
export function SearchStart({ history }: { history: string[] }): JSX.Element | null {
  const query = useSession().homeAPI.mostPlayed();
  // No event says that someone has played something.
  useEffect(query.refresh, []);
  const found = useQuery(query);
  const mostPlayed = found.data ?? [];

  if (history.length + mostPlayed.length === 0) {
    return isPending(found) ? null : (
      <EmptyState icon="search" title={t.searchIntro} text={t.searchIntroHint} />
    );
  }
  return (
    <>
      {history.length > 0 && <History queries={history} />}
      {mostPlayed.length > 0 && (
        <section>
          <header className="search-heading">
            <h2>{t.mostPlayed}</h2>
          </header>
          <SearchHitList label={t.mostPlayed} hits={mostPlayed} />
        </section>
      )}
    </>
  );
}

function History({ queries }: { queries: string[] }): JSX.Element {
  const { send } = useSession().search;
  return (
    <section>
      <header className="search-heading">
        <h2>{t.recentSearches}</h2>
        <Button tone="bare" onClick={() => send({ type: "forgetAll" })}>
          {t.forgetSearches}
        </Button>
      </header>
      <ul className="search-history" aria-label={t.recentSearches}>
        {queries.map((text) => (
          <li key={text}>
            <button type="button" onClick={() => send({ type: "recall", text })}>
              <Icon name="history" />
              <Name className="one-line" text={text} />
            </button>
            <IconButton
              icon="remove"
              label={t.forgetSearch(text)}
              onClick={() => send({ type: "forget", text })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
