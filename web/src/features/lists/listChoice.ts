import type { LibraryQuery, QueryField, QueryRule, Region } from "../../generated/swift";
import { newSeed, queryOf, rule } from "./queries";

export const sortFields = [
  "title",
  "artist",
  "year",
  "dateAdded",
  "lastPlayed",
  "playCount",
  "rating",
  "random",
] as const satisfies QueryField[];
export const flagFilters = ["favourite", "unplayed", "downloaded", "lossless"] as const;

export type SortField = (typeof sortFields)[number];
export type FlagFilter = (typeof flagFilters)[number];

export type Filters = Partial<Record<FlagFilter, boolean>> & {
  genre?: string;
  decade?: number;
  region?: Region;
};

/** How a listener has sorted and filtered a list. It is kept on the device. */
export interface ListChoice {
  /** With none, the list has its own order. */
  sort?: SortField;
  isDescending?: boolean;
  seed?: number;
  filters: Filters;
}

/** Names are wanted from A, and everything else from the most or the latest. */
export function sortedBy(sort: SortField, choice: ListChoice): ListChoice {
  const isDescending = !["title", "artist", "random"].includes(sort);
  return { filters: choice.filters, sort, isDescending, seed: sort === "random" ? newSeed() : undefined };
}

export function countOfFilters(filters: Filters): number {
  return Object.values(filters).filter(Boolean).length;
}

/** `downloads` names what is on the device, which only the device knows. */
export function applyChoice(base: LibraryQuery, choice: ListChoice, downloads: QueryRule): LibraryQuery {
  const { favourite, unplayed, downloaded, lossless, genre, decade, region } = choice.filters;
  const filters = [
    favourite && rule("favourite", "equals", "true"),
    unplayed && rule("playCount", "equals", "0"),
    downloaded && downloads,
    lossless && rule("lossless", "equals", "true"),
    genre && rule("genre", "equals", genre),
    decade && rule("year", "between", String(decade), String(decade + 9)),
    region && rule("region", "equals", region),
  ].filter((one) => typeof one === "object");
  // A favourite artist may have no album of their own.
  const rules = (base.groups[0]?.rules ?? []).filter(({ field }) => !favourite || field !== "hasAlbums");
  const order = choice.sort
    ? [{ field: choice.sort, isDescending: choice.isDescending ?? false }]
    : base.order;
  return { ...queryOf([...rules, ...filters], ...order), seed: choice.seed };
}
