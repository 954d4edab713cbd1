const pageLimit = 1000;

/** Joins the pages of a list. `preview` gets what there is so far. */
export async function everyPage<Item>(
  askPage: (page: { offset: number; limit: number }) => Promise<{ items: Item[]; total: number }>,
  preview?: (items: Item[]) => void,
): Promise<Item[]> {
  let items: Item[] = [];
  for (;;) {
    const page = await askPage({ offset: items.length, limit: pageLimit });
    items = items.concat(page.items);
    if (items.length >= page.total || page.items.length === 0) return items;
    preview?.(items);
  }
}
