import type { Query } from "./query";

const firstLength = 50;
const pageLimit = 1000;

/** The start of a list, and how long the whole is. */
export interface ListStart<Item> {
  items: Item[];
  total: number;
}

export type AskPage<Item> = (page: { offset: number; limit: number }) => Promise<ListStart<Item>>;

/** A list that is fetched only as far as it has been scrolled. Each fix shifts it, so it is read from the top. */
export class GrowingList<Item> {
  readonly query: Query<ListStart<Item>>;
  private length = firstLength;

  constructor(
    private readonly askPage: AskPage<Item>,
    makeQuery: (ask: () => Promise<ListStart<Item>>) => Query<ListStart<Item>>,
  ) {
    this.query = makeQuery(() => this.read());
  }

  /** Doubling keeps the rereading in proportion to what is shown. */
  readonly grow = (): void => {
    const wanted = 2 * (this.query.get().data?.items.length ?? 0);
    if (wanted <= this.length) return;
    this.length = wanted;
    this.query.refresh();
  };

  private async read(): Promise<ListStart<Item>> {
    let items: Item[] = [];
    for (;;) {
      const limit = Math.min(this.length - items.length, pageLimit);
      const { items: more, total } = await this.askPage({ offset: items.length, limit });
      items = items.concat(more);
      if (more.length === 0 || items.length >= Math.min(total, this.length)) return { items, total };
    }
  }
}
