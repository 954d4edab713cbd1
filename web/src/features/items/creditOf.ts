import type { Item } from "../../generated/swift";
import { facts } from "../../ui/facts";

/** Who made it. For classical music the year and the conductor come first, since they tell recordings apart. */
export function creditOf({ artist, classical }: Pick<Item, "artist" | "classical">): string | undefined {
  return classical ? facts(classical.year, classical.performers ?? artist) : artist;
}
