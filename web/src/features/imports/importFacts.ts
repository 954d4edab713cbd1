import type { Import, ImportAccount } from "../../generated/swift";
import { t } from "./strings";

/** What the server calls an import of the tags in the library's files. */
const fileTagsName = "POPM, RATING, FMPS";

/** A pasted list travels as a text file, whose ending means nothing to the listener. */
export function titleOf({ name }: Import): string {
  return name === fileTagsName ? t.fileTags.title : name.replace(/(.)\.txt$/, "$1");
}

export function formatsOf({ summary }: Import): string {
  return (summary?.formats ?? []).map((format) => t.formats[format]).join(t.listSeparator);
}

export function isConfirmed({ state }: Import): boolean {
  return state === "importing" || state === "done";
}

/** Those that are not left out. */
export function assignedAccounts({ accounts }: Import): ImportAccount[] {
  return accounts.filter(({ user }) => user !== undefined);
}

/** Whether the other program has users, so that the listener should see who gets whose data. */
export function hasUsers({ accounts }: Import): boolean {
  return accounts.length > 1 || accounts.some(({ name }) => name !== undefined);
}

export function totalOf(shown: Import, countOf: (account: ImportAccount) => number): number {
  return assignedAccounts(shown).reduce((sum, account) => sum + countOf(account), 0);
}
