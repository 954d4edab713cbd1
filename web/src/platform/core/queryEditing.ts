import type {
  LibraryQuery,
  ListChoice,
  QueryField,
  QueryMessage,
  QueryReply,
  QueryRule,
  QuerySubject,
  RuleEditorEvent,
  RulesView,
  SortTerm,
  StoredList,
  StoredSong,
} from "../../generated/swift";
import type { Core } from "./core";

/** Asks the core what comes of a listener's changes to a list, or to the rules of a smart playlist. */
export class QueryEditing {
  constructor(private readonly core: Core) {}

  sort(choice: ListChoice, field: QueryField, usualOrder: SortTerm, seed: number): ListChoice {
    return this.ask({ type: "sort", choice, field, usualOrder, seed }, "choice");
  }

  cycleSort(sort: SortTerm | undefined, field: QueryField): SortTerm | undefined {
    return this.ask({ type: "cycleSort", choice: { sort, flags: [] }, field }, "choice").sort;
  }

  apply(choice: ListChoice, list: LibraryQuery, downloads: QueryRule): LibraryQuery {
    return this.ask({ type: "apply", choice, list, downloads }, "query");
  }

  listStored(
    subject: QuerySubject,
    songs: StoredSong[],
    choice: ListChoice,
    usualOrder: SortTerm,
  ): StoredList {
    return this.ask({ type: "listStored", subject, songs, choice, usualOrder }, "stored");
  }

  editRules(query: LibraryQuery | undefined, event?: RuleEditorEvent): RulesView {
    return this.ask({ type: "editRules", query, event }, "rules");
  }

  private ask<Part extends keyof QueryReply>(
    message: QueryMessage,
    part: Part,
  ): NonNullable<QueryReply[Part]> {
    const reply = this.core.dispatchToQuery(message);
    const answer = reply[part];
    if (!answer) throw new Error(`The core refused ${message.type}: ${reply.error}`);
    return answer;
  }
}
