import type { CachedCover } from "../../artwork/adapters/coverCache";

/** A cover that is ready to be drawn on a canvas, or nothing if it cannot be had. */
export async function coverImage(cover: CachedCover): Promise<HTMLImageElement | undefined> {
  let unsubscribe = (): void => {};
  await new Promise<void>((resolve) => {
    const check = (): void => {
      const { source, hasFailed } = cover.get();
      if (source || hasFailed) resolve();
    };
    unsubscribe = cover.subscribe(check);
    check();
  });
  try {
    const { source } = cover.get();
    if (!source) return undefined;
    const image = new Image();
    image.src = source;
    await image.decode();
    return image;
  } catch (cause) {
    console.warn(cause);
    return undefined;
  } finally {
    unsubscribe();
  }
}
