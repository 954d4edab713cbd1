import { type ReactNode, useCallback, useState } from "react";
import type { ReplyOf } from "../../platform/server/server";
import { EmptyState } from "../../ui/EmptyState";
import { Skeleton } from "../../ui/Loaded";
import { LoadMore } from "../../ui/LoadMore";
import { useAsyncResult } from "../../ui/useAsyncResult";
import { t as searchStrings } from "../search/strings";
import { useSession } from "../session/useSession";
import type { OutsideList } from "./adapters/discoverAPI";
import { PageProblem } from "./PageProblem";
import { t } from "./strings";

const limit = 30;

type Found<Name extends OutsideList> = ReplyOf<Name>["items"][number];

interface Props<Name extends OutsideList> {
  name: Name;
  /** Give it a new key when this changes. */
  text: string;
  children: (found: Found<Name>[]) => ReactNode;
}

/** A service's results, which are fetched as they are scrolled to. */
export function OutsidePages<Name extends OutsideList>({ name, text, children }: Props<Name>): JSX.Element {
  const { discoverAPI } = useSession();
  const [earlier, setEarlier] = useState({ found: [] as Found<Name>[], offset: 0 });
  const ask = useCallback(
    (signal: AbortSignal) => discoverAPI.page(name, { q: text, offset: earlier.offset, limit }, signal),
    [discoverAPI, name, text, earlier.offset],
  );
  const { data, error, isBusy, retry } = useAsyncResult(ask);
  // Two pages may overlap.
  const known = new Set(earlier.found.map(({ id }) => id));
  const found = [...earlier.found, ...(data?.items ?? []).filter(({ id }) => !known.has(id))];
  const offset = earlier.offset + limit;
  const hasMore = !isBusy && data !== undefined && offset < data.total;
  return (
    <>
      {found.length > 0 && children(found)}
      {isBusy && <Skeleton className="rows" count={found.length > 0 ? 2 : 6} />}
      <PageProblem error={error} onRetry={retry} hasData={false} />
      {hasMore && <LoadMore key={offset} onNear={() => setEarlier({ found, offset })} />}
      {data && !isBusy && !hasMore && found.length === 0 && (
        <EmptyState icon="search" title={searchStrings.noResults} text={t.noResultsHint} />
      )}
    </>
  );
}
