import type { Entry, EntryListPatch } from "../../generated/swift";

/** The core describes a long list by how it differs from the last one that it gave. */
export function patched(old: Entry[], { pieces }: EntryListPatch): Entry[] {
  return pieces.flatMap((piece) =>
    piece.type === "kept" ? old.slice(piece.from, piece.from + piece.count) : [piece.entry],
  );
}
