import type { Item } from "../../generated/swift";
import { copy } from "../../platform/browser/clipboard";
import { isLive, isRelayed } from "../../platform/itemCapabilities";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { useRoute, useServices } from "../../ui/useServices";
import { PlaylistPicker } from "../playlists/PlaylistDialogs";
import { useFavourite } from "../playlists/useFavourite";
import { useResumePoint } from "../podcasts/useResumePoint";
import { t as radioStrings } from "../radio/strings";
import { useSession, useView } from "../session/useSession";
import { DeleteEpisode } from "../studio/DeleteEpisode";
import { t as studioStrings } from "../studio/strings";
import { useTidyActions } from "../tidy/menuActions";
import type { MenuAction, MenuContents } from "./menuContents";
import { t } from "./strings";

/** The actions that apply to a thing, in the menu's order. */
export function useMenuActions(contents: MenuContents): MenuAction[] {
  const { name: subject, items, list, item, isSpeech, artist, actions = [] } = contents;
  const { screen, isPlayerOpen } = useRoute();
  const isHeard = useResumePoint(item?.id)?.isHeard ?? false;
  const { toasts } = useServices();
  const session = useSession();
  const { cache, core, player, episodeProgress, tapNavigation } = session;
  const show = useOverlay();
  const tidyActions = useTidyActions(contents);
  const { isFavourite, toggle: toggleFavourite } = useFavourite(item);
  const canDownload = useView("cache").isOpen;
  const seed = contents.track && { track: contents.track.id, name: subject };
  const withItems = (use: (items: Item[]) => void) => async () => use((await items?.(session)) ?? []);

  async function copyName(): Promise<void> {
    const title = document.querySelector<HTMLElement>(".dialog h2");
    if (title && (await copy(title))) toasts.show(common.copied);
  }

  const all: (MenuAction | "" | false | undefined)[] = [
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
    items &&
      !isSpeech &&
      !isLive(item) && {
        icon: "playlist",
        label: t.addToPlaylist,
        run: withItems((items) => show(<PlaylistPicker items={items} subject={subject} />)),
      },
    canDownload &&
      list && {
        icon: "download",
        label: t.downloadMenu,
        run: withItems((items) =>
          cache.send({ type: "askFor", list, name: subject, items, isLongPress: true }),
        ),
      },
    item &&
      isSpeech && {
        icon: isHeard ? "unheard" : "heard",
        label: isHeard ? t.markUnheard : t.markHeard,
        run: () => episodeProgress.send({ type: "mark", item: item.id, isHeard: !isHeard }),
      },
    item &&
      isSpeech &&
      (isPlayerOpen || screen.name !== "episode" || screen.item !== item.id) && {
        icon: "podcast",
        label: t.goToEpisode,
        run: () => tapNavigation.open({ name: "episode", item: item.id }),
      },
    item &&
      !isSpeech && {
        icon: isFavourite ? "favourite" : "notFavourite",
        label: isFavourite ? t.unfavourite : t.addFavourite,
        run: toggleFavourite,
      },
    seed && {
      icon: "radio",
      label: radioStrings.startRadio,
      run: () => player.send({ type: "radio", event: { type: "start", seed } }),
    },
    item?.albumID && { icon: "album", label: t.goToAlbum, run: () => tapNavigation.showAlbum(item) },
    artist && {
      icon: "artist",
      label: t.goToArtist,
      run: () => tapNavigation.open({ name: "library", artist }),
    },
    !contents.isPlain && { icon: "copy", label: t.copyName, run: copyName },
    ...tidyActions,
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
  return all.filter((action): action is MenuAction => Boolean(action));
}
