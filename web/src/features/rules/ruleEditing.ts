import type {
  LibraryQuery,
  QueryField,
  QueryProblem,
  QueryRule,
  RuleComparison,
  RuleGroup,
} from "../../generated/swift";
import { comparisonsByKind, fieldKinds, valueCounts } from "../../generated/swift";
import { ascending, descending, isMusic, queryOf, rule } from "../lists/queries";

/** Changes to a query while it is in the editor. Its groups are a flat list, each with the index of its parent. */

/** The fields that the editor offers, under their headings. A file may have others. */
export const fieldGroups = {
  listening: ["rating", "favourite", "playCount", "lastPlayed", "dateAdded", "dateFavourited", "playlist"],
  tags: [
    "title",
    "artist",
    "album",
    "albumArtist",
    "genre",
    "year",
    "originalYear",
    "region",
    "composer",
    "conductor",
    "performer",
    "lyricist",
    "work",
    "releaseType",
    "label",
    "mood",
    "bpm",
    "comment",
    "compilation",
    "audiobook",
  ],
  file: [
    "duration",
    "lossless",
    "fileType",
    "bitRate",
    "bitDepth",
    "sampleRate",
    "path",
    "hasLyrics",
    "hasCover",
  ],
} satisfies Record<string, QueryField[]>;

export const sortableFields: QueryField[] = [
  "title",
  "artist",
  "album",
  "year",
  "dateAdded",
  "lastPlayed",
  "playCount",
  "rating",
  "duration",
  "bpm",
  "random",
];

export function comparisonsOf(field: QueryField): RuleComparison[] {
  return comparisonsByKind[fieldKinds[field]].slice();
}

export function countsDays(comparison: RuleComparison): boolean {
  return comparison === "inTheLast" || comparison === "notInTheLast";
}

export function newRule(field: QueryField): QueryRule {
  const usual: Partial<Record<QueryField, QueryRule>> = {
    rating: rule(field, "greaterThan", "3"),
    region: rule(field, "equals", "china"),
    playlist: rule(field, "equals", "favourites"),
  };
  const value = { flag: "true", date: "30" }[fieldKinds[field] as string] ?? "";
  return usual[field] ?? rule(field, comparisonsOf(field)[0] ?? "equals", value);
}

/** What was typed stays, unless the new comparison takes another kind of value. */
export function withComparison(old: QueryRule, comparison: RuleComparison): QueryRule {
  const kept = countsDays(comparison) === countsDays(old.comparison) ? old.values : [];
  const values = Array.from({ length: valueCounts[comparison] }, (_, place) => kept[place] ?? "");
  return { ...old, comparison, values };
}

/** A file may ask for text that is empty. */
export function isComplete({ field, comparison, values }: QueryRule): boolean {
  const mayBeEmpty = fieldKinds[field] === "text" && (comparison === "equals" || comparison === "notEquals");
  return mayBeEmpty || values.every((value) => value.trim() !== "");
}

export function withGroup(query: LibraryQuery, index: number, change: Partial<RuleGroup>): LibraryQuery {
  return {
    ...query,
    groups: query.groups.map((group, place) => (place === index ? { ...group, ...change } : group)),
  };
}

/** The groups within it go too. */
export function withoutGroup(query: LibraryQuery, index: number): LibraryQuery {
  const newPlaces = new Map<number | undefined, number>();
  const groups: RuleGroup[] = [];
  for (const [place, group] of query.groups.entries()) {
    if (place === index || (place > 0 && !newPlaces.has(group.parent))) continue;
    newPlaces.set(place, groups.length);
    groups.push({ ...group, parent: newPlaces.get(group.parent) });
  }
  return { ...query, groups };
}

/** Without the rules that still lack a value. */
export function completed(query: LibraryQuery): LibraryQuery {
  return {
    ...query,
    groups: query.groups.map((group) => ({ ...group, rules: group.rules.filter(isComplete) })),
  };
}

export const templates = {
  topRated: queryOf([rule("rating", "greaterThan", "3")], descending("rating")),
  recentlyAdded: queryOf([rule("dateAdded", "inTheLast", "30"), isMusic], descending("dateAdded")),
  mostPlayed: { ...queryOf([rule("playCount", "greaterThan", "0")], descending("playCount")), limit: 100 },
  neverPlayed: { ...queryOf([rule("playCount", "equals", "0"), isMusic], ascending("random")), limit: 100 },
  forgottenFavourites: {
    groups: [
      { match: "all", rules: [rule("lastPlayed", "notInTheLast", "90")] },
      {
        match: "any",
        rules: [rule("favourite", "equals", "true"), rule("rating", "greaterThan", "3")],
        parent: 0,
      },
    ],
    order: [ascending("random")],
    limit: 100,
  },
} satisfies Record<string, LibraryQuery>;

/** A playlist that does not exist is no fault: it counts as empty. */
export function hasFault(problems: QueryProblem[] = []): boolean {
  return problems.some(({ kind }) => kind !== "missingPlaylist");
}
