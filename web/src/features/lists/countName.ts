import type { QuerySubject } from "../../generated/swift";
import { t as itemsStrings } from "../items/strings";
import { t as libraryStrings } from "../library/strings";

export function countName(subject: QuerySubject, count: number): string {
  const names = {
    track: itemsStrings.trackCount,
    album: libraryStrings.albumCount,
    artist: libraryStrings.artistCount,
  };
  return names[subject](count);
}
