import type { MouseEvent, TouchEvent } from "react";
import type { Album, Item } from "../../generated/swift";
import { isRelayed, isSpoken } from "../../platform/itemCapabilities";
import { facts } from "../../ui/facts";
import type { IconName } from "../../ui/Icon";
import { Cover, ItemCover } from "../artwork/Cover";
import { creditName } from "../library/artistNames";
import type { Session } from "../session/adapters/session";

export interface MenuAction {
  icon: IconName;
  label: string;
  isDangerous?: boolean;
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
  /** What the owner can tidy. */
  track?: Pick<Item, "id" | "albumID">;
  album?: AlbumFacts;
  actions?: MenuAction[];
}

type AlbumFacts = Pick<Album, "id" | "title"> & Partial<Album>;

export function trackMenu(item: Item): MenuContents {
  const cover = <ItemCover item={item} size="small" />;
  const detail = facts(item.artist, item.album);
  const menu = { name: item.title, detail, cover, items: () => [item], item };
  if (isSpoken(item)) return { ...menu, list: item.id, isSpeech: true };
  return isRelayed(item) ? menu : { ...menu, artist: item.artistID, track: item };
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
  };
}

/** Make an element open something by a long press, a right click and the menu key. */
export interface MenuTriggers {
  onContextMenu: (event: MouseEvent<HTMLElement>) => void;
  onTouchStart: (event: TouchEvent) => void;
}
