import type { ListOutline } from "../../generated/swift";
import type { Query } from "./query";

export const pageLength = 100;

/** A list of any length on the server, of which only the pages that are looked at are fetched. */
export interface PagedList<Row> {
  /** The same for the same list. */
  key: string;
  outline: Query<ListOutline>;
  page: (number: number) => Query<Row[]>;
}

/** The rows from `start` up to `end`. */
export async function rowsOf<Row>(list: PagedList<Row>, start: number, end: number): Promise<Row[]> {
  const first = Math.floor(start / pageLength);
  const rows: Row[] = [];
  for (let number = first; number * pageLength < end; number++) {
    const page = await list.page(number).value();
    rows.push(...page);
    if (page.length < pageLength) break;
  }
  return rows.slice(start - first * pageLength, end - first * pageLength);
}
