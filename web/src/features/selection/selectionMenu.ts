import { type Album, albumsListID, type Item, songsListID } from "../../generated/swift";
import type { MenuAction, MenuContents } from "../items/menuContents";
import { t as itemsStrings } from "../items/strings";
import { t as libraryStrings } from "../library/strings";

/** A song or an album. In a playlist, a song's key is the id of its entry. */
export type Selected =
  | { key: string; item: Item; album?: undefined }
  | { key: string; album: Album; item?: undefined };

/** What only one list can do with a selection, such as removing it from that list. */
export type SelectionActions = (keys: string[], subject: string) => MenuAction[];

export function selectionMenu(selected: Selected[], actions: SelectionActions | undefined): MenuContents {
  const albums = selected.flatMap(({ album }) => album ?? []);
  const songs = selected.flatMap(({ item }) => item ?? []);
  const name =
    albums.length > 0 ? libraryStrings.albumCount(albums.length) : itemsStrings.trackCount(songs.length);
  const common = {
    name,
    isPlain: true,
    isSelection: true,
    actions: actions?.(
      selected.map(({ key }) => key),
      name,
    ),
  };
  if (albums.length === 0) {
    const marked = [...new Set(songs.filter((item) => item.albumID).map(({ id }) => id))];
    return { ...common, items: () => songs, songs, list: songsListID, marked };
  }
  const marked = albums.map(({ id }) => id);
  return {
    ...common,
    list: albumsListID,
    marked,
    items: ({ libraryAPI }) => libraryAPI.itemsOfAlbums(marked),
  };
}
