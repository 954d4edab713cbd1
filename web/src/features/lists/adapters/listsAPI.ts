import type {
  Album,
  Artist,
  Item,
  LibraryQuery,
  ListChoice,
  ListOutline,
  QueryField,
  QueryRule,
  QuerySubject,
  Region,
  RulesPreview,
  TagField,
  TagValue,
  Track,
} from "../../../generated/swift";
import { pageLengthLimit } from "../../../generated/swift";
import { canonicalJSON } from "../../../platform/canonicalJSON";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import type { PagedList } from "../../../platform/server/pagedList";
import { pageLength } from "../../../platform/server/pagedList";
import type { Query } from "../../../platform/server/query";
import type { Server } from "../../../platform/server/server";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import { PersistedValue } from "../../../platform/storage/persistedValue";
import { allAlbums, artistsOf, regions } from "../queries";
import { SavedLists } from "./savedLists";

interface Rows {
  track: Track;
  album: Album;
  artist: Artist;
}

export type RowOf<Subject extends QuerySubject> = Rows[Subject];

const endpoints = { track: "listTracks", album: "listAlbums", artist: "listArtists" } as const;
const reading = { onlyReads: true };
/** The lists that change with what the listener plays and rates. */
const personalPrefix = "personalLists/";
const personalFields: QueryField[] = ["favourite", "rating", "playCount", "lastPlayed", "playlist"];

/** The lists that the server sorts and filters. */
export class ListsAPI {
  /** By the name of the list. */
  readonly choices: PersistedValue<Record<string, ListChoice>>;
  private readonly saved: SavedLists;

  constructor(
    private readonly server: Server,
    private readonly queries: CatalogQueries,
    store: KeyValueStore,
  ) {
    this.choices = new PersistedValue(store, "listChoices", {});
    this.saved = new SavedLists(queries, store, [
      listKey("artist", artistsOf()),
      listKey("album", allAlbums),
    ]);
  }

  async restore(): Promise<void> {
    await Promise.all([this.choices.restore(), this.saved.restore()]);
  }

  list<Subject extends QuerySubject>(subject: Subject, query: LibraryQuery): PagedList<RowOf<Subject>> {
    const key = listKey(subject, query);
    const isTransient = query.seed !== undefined || rulesOf(query).some(({ values }) => values.length > 2);
    const askPage = async (number: number) => {
      const page = { offset: number * pageLength, limit: pageLength };
      // A reply that is no list fails here, where that is reported.
      return [...(await this.server.call(endpoints[subject], page, query, reading))] as RowOf<Subject>[];
    };
    return {
      key,
      outline: this.part(
        key,
        "outline",
        () => this.server.call("listOutline", { subject }, query, reading),
        isTransient,
      ),
      page: (number) => this.part(key, number, () => askPage(number), isTransient || number > 0),
    };
  }

  /** The composers, works or other values of a tag. */
  values(field: TagField, query: LibraryQuery): PagedList<TagValue> {
    const key = listKey(field, query);
    const ask = (offset: number, limit: number) =>
      this.server.call("tagValues", { field, offset, limit }, query, reading);
    return {
      key,
      outline: this.part<ListOutline>(key, "outline", async () => ({
        sections: [],
        total: (await ask(0, 1)).total,
      })),
      page: (number) =>
        this.part(key, number, async () => (await ask(number * pageLength, pageLength)).items, number > 0),
    };
  }

  /** Those that some artist with an album is from. */
  regions(): Query<Region[]> {
    return this.queries.get("regions", async () => {
      const found = await Promise.all(
        regions.map((region) => this.server.call("listArtists", { limit: 1 }, artistsOf(region), reading)),
      );
      return regions.filter((_, place) => found[place]?.length);
    });
  }

  /** What playing a list plays, from the track at `offset`. */
  async items(subject: QuerySubject, query: LibraryQuery, offset: number, count: number): Promise<Item[]> {
    const items: Item[] = [];
    for (;;) {
      const limit = Math.min(count - items.length, pageLengthLimit);
      const page = { subject, offset: offset + items.length, limit };
      const more = await this.server.call("listItems", page, query, reading);
      items.push(...more);
      if (more.length < limit || items.length >= count) return items;
    }
  }

  preview(rules: LibraryQuery, playlist: string | undefined, signal: AbortSignal): Promise<RulesPreview> {
    return this.server.call("previewRules", { playlist }, rules, { ...reading, signal });
  }

  noteListening(): void {
    this.queries.invalidate(personalPrefix);
  }

  /** The outline or a page of a list. */
  private part<Data>(
    list: string,
    name: string | number,
    ask: () => Promise<Data>,
    isTransient = false,
  ): Query<Data> {
    const askAndNote = async (): Promise<Data> => {
      const data = await ask();
      if (!isTransient) this.saved.noteFetch(list);
      return data;
    };
    return this.queries.get(`${list}/${name}`, askAndNote, isTransient);
  }
}

function rulesOf(query: LibraryQuery): QueryRule[] {
  return query.groups.flatMap(({ rules }) => rules);
}

export function listKey(name: string, query: LibraryQuery): string {
  const isPersonal = [...rulesOf(query), ...query.order].some(({ field }) => personalFields.includes(field));
  return `${isPersonal ? personalPrefix : "lists/"}${name}/${canonicalJSON(query)}`;
}
