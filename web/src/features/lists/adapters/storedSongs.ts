import type { Item, QuerySubject, StoredSong } from "../../../generated/swift";
import { collator } from "../../../platform/browser/text";
import type { StoredTrack } from "../../downloads/adapters/offlineMetadata";
import type { MarkLookup } from "../../marks/adapters/marks";

/** The id of the row that stands for an item in a list. */
export function rowID(subject: QuerySubject, item: Item): string {
  return { track: item.id, album: item.albumID, artist: item.artistID }[subject] ?? "";
}

/** The tracks on the device, as the core takes them to sort and filter. */
export function storedSongs(subject: QuerySubject, tracks: StoredTrack[], markOf: MarkLookup): StoredSong[] {
  const artistOf = ({ item, track }: StoredTrack): string =>
    (subject === "track" ? undefined : track?.albumArtists[0]?.name) ?? item.artist ?? "";
  const nameOf = (one: StoredTrack): string =>
    ({ track: one.item.title, album: one.item.album, artist: artistOf(one) })[subject] ?? "";
  const nameRanks = ranks(tracks.map(nameOf));
  const artistRanks = ranks(tracks.map(artistOf));
  const albumRanks = ranks(tracks.map(({ item }) => item.album ?? ""));

  return tracks.map((one) => {
    const { item, track, region } = one;
    const row = rowID(subject, item);
    const { rating, isFavourite } = markOf(row);
    return {
      ...{ row, rating, isFavourite, region },
      nameRank: nameRanks.get(nameOf(one)) ?? 0,
      artistRank: artistRanks.get(artistOf(one)) ?? 0,
      albumRank: albumRanks.get(item.album ?? "") ?? 0,
      duration: item.duration,
      format: item.format,
      bitDepth: item.bitDepth,
      genres: track?.genres ?? [],
      year: track?.year,
      addedAt: track?.addedAt,
      playCount: track?.playCount,
      lastPlayedAt: track?.lastPlayedAt,
    };
  });
}

/** The place of each name in alphabetical order. */
function ranks(names: string[]): Map<string, number> {
  return new Map([...new Set(names)].sort(collator.compare).map((name, place) => [name, place]));
}
