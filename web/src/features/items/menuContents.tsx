import type { MouseEvent, TouchEvent } from "react";
import type { Album, Artist, Item, LibraryQuery, RadioSeed } from "../../generated/swift";
import { playlistLengthLimit } from "../../generated/swift";
import { isEpisode, isLive, isRelayed } from "../../platform/itemCapabilities";
import { facts } from "../../ui/facts";
import type { IconName } from "../../ui/Icon";
import { Cover, ItemCover } from "../artwork/Cover";
import { artistName, creditName } from "../library/artistNames";
import { ascending, isMusic, isOneOf, queryOf } from "../lists/queries";
import type { Session } from "../session/adapters/session";

export interface MenuAction {
  icon: IconName;
  label: string;
  isDangerous?: boolean;
  /** Its dialog may be cancelled, so a selection stays until that has done its work. */
  opensDialog?: boolean;
  /** The menu stays open until a promise is settled, and says why if it fails. */
  run: () => unknown;
}

/** A thing, and the heavier actions on it. Those that apply to all things are added. */
export interface MenuContents {
  name: string;
  detail?: string;
  cover?: JSX.Element;
  /** Whether it has its own actions and no others. */
  isPlain?: boolean;
  /** What playing it would play. */
  items?: (session: Session) => Promise<Item[]> | Item[];
  /** The id of an album or a playlist, which can be downloaded. */
  list?: string;
  /** Whether they are episodes, which no playlist takes. */
  isSpeech?: boolean;
  /** For a single track or episode. */
  item?: Item;
  /** The artist to whom it leads. */
  artist?: string;
  /** What its radio starts from, if it is not a track. */
  radio?: RadioSeed;
  /** What the owner can tidy. */
  track?: Pick<Item, "id" | "albumID">;
  album?: AlbumFacts;
  /** The ids of the tracks, albums or artists that it rates. */
  marked?: string[];
  /** For several songs that have been selected. */
  songs?: Item[];
  isSelection?: boolean;
  /** Starts a selection with it. */
  select?: () => void;
  /** Is called once one of its actions has been carried out. */
  onDone?: () => void;
  actions?: MenuAction[];
}

/** No playlist takes episodes or stations. */
export function canJoinPlaylist({ isSpeech, item }: MenuContents): boolean {
  return !isSpeech && !isLive(item);
}

export type AlbumFacts = Pick<Album, "id" | "title"> & Partial<Album>;

export function trackMenu(item: Item): MenuContents {
  const cover = <ItemCover item={item} size="small" />;
  const detail = facts(item.artist, item.album);
  const menu = { name: item.title, detail, cover, items: () => [item], item };
  if (isEpisode(item)) return { ...menu, list: item.id, isSpeech: true };
  if (isRelayed(item)) return menu;
  return {
    ...menu,
    list: item.id,
    marked: [item.id],
    artist: item.trackArtistID ?? item.artistID,
    track: item,
  };
}

export function albumMenu(album: AlbumFacts): MenuContents {
  return {
    name: album.title,
    detail: creditName(album.artistName),
    cover: <Cover artwork={album.artwork} name={album.title} size="small" />,
    items: async ({ libraryAPI }) => (await libraryAPI.tracks(album.id).value()).map(({ item }) => item),
    list: album.id,
    artist: album.artistID,
    album: album.id ? album : undefined,
    marked: album.id ? [album.id] : undefined,
  };
}

export type ArtistFacts = Pick<Artist, "id" | "name" | "kind" | "artwork">;

export function artistMenu(artist: ArtistFacts): MenuContents {
  const name = artistName(artist);
  const songs = queryOf([isOneOf("artist", [artist.id]), isMusic], ascending("album"));
  return {
    ...queryMenu(name, songs),
    cover: <Cover artwork={artist.artwork} name={name} size="small" isRound />,
    marked: [artist.id],
    radio: artist.kind === "named" ? { artist: artist.id, name } : undefined,
  };
}

/** For the songs of a genre, a composer, a work or a folder. */
export function queryMenu(name: string, songs: LibraryQuery): MenuContents {
  return { name, items: ({ listsAPI }) => listsAPI.items("track", songs, 0, playlistLengthLimit) };
}

/** Make an element open something by a long press, a right click and the menu key. */
export interface MenuTriggers {
  onContextMenu: (event: MouseEvent<HTMLElement>) => void;
  onTouchStart: (event: TouchEvent) => void;
}
