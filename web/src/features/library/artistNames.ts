import type { Artist } from "../../generated/swift";
import { t } from "./strings";

/** The two credits that the server words itself, always in English. */
const serverCredits = { various: "Various Artists", unknown: "Unknown Artist" };

export function artistName({ kind, name }: Pick<Artist, "kind" | "name">): string {
  return kind === "named" ? name : t.artistKinds[kind];
}

/** A credit in the app's language, if it is one of the two that the server words itself. */
export function creditName(credit: string | undefined): string | undefined {
  const kind = (["various", "unknown"] as const).find((kind) => serverCredits[kind] === credit);
  return kind ? t.artistKinds[kind] : credit;
}

/** Empty for those two, which are no use in a search. */
export function realCredit(credit = ""): string {
  return Object.values(serverCredits).includes(credit) ? "" : credit;
}
