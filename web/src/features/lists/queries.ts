import type {
  LibraryQuery,
  QueryField,
  QueryRule,
  QuerySubject,
  Region,
  RuleComparison,
  SortTerm,
} from "../../generated/swift";

/** Short ways to write the queries that the screens ask. */

export function rule(field: QueryField, comparison: RuleComparison, ...values: string[]): QueryRule {
  return { field, comparison, values };
}

export function isOneOf(subject: QuerySubject, ids: string[]): QueryRule {
  return { field: "id", subject, comparison: "equals", values: ids };
}

export const isMusic = rule("audiobook", "equals", "false");

export function queryOf(rules: QueryRule[], ...order: SortTerm[]): LibraryQuery {
  return { groups: [{ match: "all", rules }], order };
}

export function ascending(field: QueryField): SortTerm {
  return { field, isDescending: false };
}

export function descending(field: QueryField): SortTerm {
  return { field, isDescending: true };
}

export const byName = ascending("title");

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}

export const regions: Region[] = ["china", "japan", "korea", "western", "other"];

/** Those who have albums of their own, by name. */
export function artistsOf(region?: string): LibraryQuery {
  return queryOf([
    rule("hasAlbums", "equals", "true"),
    ...(region ? [rule("region", "equals", region)] : []),
  ]);
}

export const allAlbums = queryOf([isMusic]);
