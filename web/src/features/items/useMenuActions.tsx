import type { Item, PlaylistsEvent } from "../../generated/swift";
import { copy } from "../../platform/browser/clipboard";
import { isAudiobook, isRelayed, isSpoken } from "../../platform/itemCapabilities";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { useRoute, useServices } from "../../ui/useServices";
import { t as downloadsStrings } from "../downloads/strings";
import { useFavouriteToggle } from "../marks/Marks";
import { PlaylistPicker } from "../playlists/PlaylistPicker";
import { useFavourite } from "../playlists/useFavourite";
import { useResumePoint } from "../podcasts/useResumePoint";
import { t as radioStrings } from "../radio/strings";
import { t as selectionStrings } from "../selection/strings";
import { useSession, useView } from "../session/useSession";
import { DeleteEpisode } from "../studio/DeleteEpisode";
import { t as studioStrings } from "../studio/strings";
import { useTidyActions } from "../tidy/menuActions";
import { canJoinPlaylist, type MenuAction, type MenuContents } from "./menuContents";
import { SongInfo } from "./SongInfo";
import { t } from "./strings";

type Offered = (MenuAction | "" | false | undefined)[];

/** The actions that apply to a thing, in the menu's groups and order. */
export function useMenuActions(contents: MenuContents): MenuAction[][] {
  const { name: subject, items, list, item, isSpeech, artist, actions = [] } = contents;
  const { screen, isPlayerOpen } = useRoute();
  const isHeard = useResumePoint(item?.id)?.isHeard ?? false;
  const { toasts } = useServices();
  const session = useSession();
  const { cache, core, player, episodeProgress, tapNavigation } = session;
  const show = useOverlay();
  const tidyActions = useTidyActions(contents);
  const favourite = useFavouriteAction(contents);
  const kept = useView("stored").kept;
  const canDownload = useView("cache").isOpen;
  const seed =
    contents.track && !isAudiobook(item) ? { track: contents.track.id, name: subject } : contents.radio;
  const downloads = (contents.songs ?? (item && !isSpeech ? [item] : []))
    .map(({ id }) => id)
    .filter((id) => kept.length > 0 && session.storedLookup.has("kept", id));
  const withItems = (use: (items: Item[]) => void) => async () => use((await items?.(session)) ?? []);

  async function copyName(): Promise<void> {
    const title = document.querySelector<HTMLElement>(".dialog h2");
    if (title && (await copy(title))) toasts.show(common.copied);
  }

  const playing: Offered = [
    items &&
      contents.isSelection && {
        icon: "play",
        label: common.play,
        run: withItems((items) => player.send({ type: "playInOrder", items })),
      },
    items && {
      icon: "playNext",
      label: t.playNext,
      run: withItems((items) => core.send({ type: "playNext", items, subject })),
    },
    items && {
      icon: "addToQueue",
      label: t.addToQueue,
      run: withItems((items) => core.send({ type: "addToQueue", items, subject })),
    },
    seed && {
      icon: "radio",
      label: radioStrings.startRadio,
      run: () => player.send({ type: "radio", event: { type: "start", seed } }),
    },
  ];
  const keeping: Offered = [
    items &&
      canJoinPlaylist(contents) && {
        icon: "playlist",
        label: t.addToPlaylist,
        opensDialog: true,
        run: withItems((items) =>
          show(<PlaylistPicker items={items} subject={subject} onAdded={contents.onDone} />),
        ),
      },
    canDownload &&
      list &&
      (!item || downloads.length === 0) && {
        icon: "download",
        label: t.downloadMenu,
        run: withItems((items) =>
          cache.send({ type: "askFor", list, name: subject, items, isLongPress: true }),
        ),
      },
    downloads.length > 0 && {
      icon: "remove",
      label: downloadsStrings.removeDownload,
      run: () => cache.send({ type: "removeItems", items: downloads, name: subject }),
    },
    contents.select && { icon: "select", label: selectionStrings.select, run: contents.select },
    item &&
      isSpoken(item) && {
        icon: isHeard ? "unheard" : "heard",
        label: isHeard ? t.markUnheard : t.markHeard,
        run: () => episodeProgress.send({ type: "mark", item: item.id, isHeard: !isHeard }),
      },
    favourite,
  ];
  const showing: Offered = [
    item &&
      isSpeech &&
      (isPlayerOpen || screen.name !== "episode" || screen.item !== item.id) && {
        icon: "podcast",
        label: t.goToEpisode,
        run: () => tapNavigation.open({ name: "episode", item: item.id }),
      },
    item?.albumID && { icon: "album", label: t.goToAlbum, run: () => tapNavigation.showAlbum(item) },
    artist && {
      icon: "artist",
      label: t.goToArtist,
      run: () => tapNavigation.open({ name: "artist", artist }),
    },
    contents.track && {
      icon: "info",
      label: t.songInfo,
      run: () =>
        show(<SongInfo id={contents.track?.id ?? ""} album={contents.track?.albumID} name={subject} />),
    },
    !contents.isPlain && { icon: "copy", label: t.copyName, run: copyName },
  ];
  const own: Offered = [
    ...actions,
    item &&
      isSpeech &&
      !isRelayed(item) && {
        icon: "delete",
        label: studioStrings.deleteMenu,
        isDangerous: true,
        run: () => show(<DeleteEpisode id={item.id} title={item.title} />),
      },
  ];
  return [playing, keeping, showing, tidyActions, own]
    .map((group: Offered) => group.filter((action): action is MenuAction => Boolean(action)))
    .filter((group) => group.length > 0);
}

/** A song is a favourite in the playlist of that name, and an album or an artist by a mark of its own. */
function useFavouriteAction({
  name: subject,
  item,
  isSpeech,
  songs,
  track,
  items,
  marked = [],
}: MenuContents): MenuAction | undefined {
  const session = useSession();
  const one = useFavourite(item);
  const others = useFavouriteToggle({ ids: songs?.map(({ id }) => id) ?? marked, subject });
  const { isFavourite } = item ? one : others;

  async function toggleSongs(): Promise<void> {
    const chosen = (await items?.(session)) ?? [];
    const event: PlaylistsEvent = isFavourite
      ? { type: "unfavourite", items: chosen, subject }
      : { type: "add", items: chosen, subject, playlist: "favourites" };
    session.core.send({ type: "playlists", event });
  }

  if (isSpeech || (!item && !songs && marked.length === 0)) return undefined;
  return {
    icon: isFavourite ? "favourite" : "notFavourite",
    label: isFavourite ? t.unfavourite : t.addFavourite,
    run: item ? one.toggle : songs || track ? toggleSongs : others.toggle,
  };
}
