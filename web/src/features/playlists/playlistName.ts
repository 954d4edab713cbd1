import type { Playlist } from "../../generated/swift";
import { t } from "./strings";

export function playlistName({ kind, name }: Playlist): string {
  return kind === "favourites" ? t.favourites : name;
}
