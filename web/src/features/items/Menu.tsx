import type { MouseEvent, TouchEvent } from "react";
import type { Album, Item } from "../../generated/swift";
import { copy } from "../../platform/browser/device";
import { isLive, isRelayed, isSpoken } from "../../platform/itemCapabilities";
import { t } from "../../strings";
import { IconButton } from "../../ui/Button";
import { Choice, Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import { creditName, facts } from "../../ui/formatTime";
import type { IconName } from "../../ui/Icon";
import { useOverlay } from "../../ui/Overlay";
import { RequestProblem } from "../../ui/Problem";
import { useAction, useRoute, useServices, useSession, useView } from "../../ui/useQuery";
import { Cover, ItemCover } from "../artwork/Cover";
import { PlaylistPicker } from "../playlists/PlaylistDialogs";
import { useFavourite } from "../playlists/useFavourite";
import { useResumePoint } from "../podcasts/useResumePoint";
import type { Session } from "../session/adapters/session";
import { DeleteEpisode } from "../studio/DeleteEpisode";
import { useTidyActions } from "../tidy/menuActions";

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

interface Opener {
  open: (event: MouseEvent<HTMLElement>) => void;
  triggers: MenuTriggers;
}

export function useMenu(contents: MenuContents | undefined): Opener {
  const { gestures } = useSession();
  const show = useOverlay();
  const showNear = (near?: { x: number; y: number }): void =>
    contents && show(<Menu contents={contents} near={near} />);

  function open(event: MouseEvent<HTMLElement>): void {
    if (!contents) return;
    event.preventDefault();
    const { left, bottom } = event.currentTarget.getBoundingClientRect();
    const isPointed = event.type === "contextmenu" && event.button === 2;
    showNear(isPointed ? { x: event.clientX, y: event.clientY } : { x: left, y: bottom });
  }

  function onTouchStart(): void {
    if (contents)
      gestures.offer({ kinds: ["press"], perform: ({ type }) => type === "pressed" && showNear() });
  }
  return { open, triggers: { onContextMenu: open, onTouchStart } };
}

/** Opens a menu of these actions alone. */
export function MenuButton({ label, ...contents }: MenuContents & { label: string }): JSX.Element {
  const { open } = useMenu({ ...contents, isPlain: true });
  return <IconButton className="toggle" icon="more" label={label} aria-haspopup="dialog" onClick={open} />;
}

function Menu({ contents, near }: { contents: MenuContents; near?: { x: number; y: number } }): JSX.Element {
  const show = useOverlay();
  const attempt = useAction();
  const actions = useActions(contents);

  function choose({ run }: MenuAction): void {
    // An action that opens a dialog of its own has the last word.
    const close = (): void => show((open) => (open?.type === Menu ? undefined : open));
    const outcome = run();
    if (outcome instanceof Promise) attempt.run(() => outcome.then(close));
    else close();
  }

  return (
    <Dialog
      title={contents.name}
      detail={contents.detail}
      cover={contents.cover}
      near={near}
      onClose={() => show(undefined)}
    >
      <RequestProblem error={attempt.error} />
      <Choices>
        {actions.map((action) => (
          <Choice key={action.label} {...action} onChoose={() => attempt.isBusy || choose(action)} />
        ))}
      </Choices>
    </Dialog>
  );
}

function useActions(contents: MenuContents): MenuAction[] {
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
    if (title && (await copy(title))) toasts.show(t.copied);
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
      label: t.discover.startRadio,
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
        label: t.draft.deleteMenu,
        isDangerous: true,
        run: () => show(<DeleteEpisode id={item.id} title={item.title} />),
      },
  ];
  return all.filter((action): action is MenuAction => Boolean(action));
}
