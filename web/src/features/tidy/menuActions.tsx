import type { Artist, PictureSubject } from "../../generated/swift";
import { useOverlay } from "../../ui/Overlay";
import type { MenuAction, MenuContents, MenuTriggers } from "../items/menuContents";
import { useSession } from "../session/useSession";
import { CoverPicker } from "./covers/CoverPicker";
import { IdentifyDialog } from "./identify/IdentifyDialog";
import { MatchAlbumDialog } from "./identify/MatchAlbumDialog";
import { MergeDialog } from "./MergeDialog";
import { t } from "./strings";
import { TagsDialog } from "./TagsDialog";
import { useEdit } from "./useEdit";

/** What the owner can put right from the menu of a track or an album. */
export function useTidyActions(contents: MenuContents): MenuAction[] {
  const { name, cover, track, album } = contents;
  const session = useSession();
  const { user } = session;
  const show = useOverlay();
  const edit = useEdit();
  const words = t.menu;
  async function editSelection(): Promise<void> {
    const items = ((await contents.items?.(session)) ?? [])
      .filter((item) => item.albumID)
      .map(({ id }) => id);
    show(<TagsDialog tracks={{ items }} name={name} onSaved={contents.onDone} />);
  }
  if (user.mayEdit && contents.isSelection && contents.marked?.length)
    return [{ icon: "tag", label: words.editTags, opensDialog: true, run: editSelection }];
  if (!user.mayEdit || !(track || album)) return [];

  const albumID = album?.id ?? track?.albumID;
  const tracks = track ? { items: [track.id] } : { album: albumID };
  const all: (MenuAction | "" | false | undefined)[] = [
    track && {
      icon: "identify",
      label: words.identify,
      run: () => show(<IdentifyDialog track={track.id} />),
    },
    album && { icon: "identify", label: words.match, run: () => show(<MatchAlbumDialog album={album.id} />) },
    {
      icon: "tag",
      label: words.editTags,
      run: () => show(<TagsDialog tracks={tracks} name={name} cover={cover} />),
    },
    albumID && {
      icon: "picture",
      label: words.changeCover,
      run: () => show(<CoverPicker subject={{ album: albumID }} />),
    },
    album && {
      icon: "merge",
      label: words.mergeAlbum,
      run: () => show(<MergeDialog kind="album" source={{ ...album, artist: album.artistName }} />),
    },
    album?.isMerged && {
      icon: "split",
      label: words.split,
      run: () => edit("splitAlbum", { album: album.id }),
    },
  ];
  return all.filter((action): action is MenuAction => Boolean(action));
}

export function useArtistActions({ id, name, artwork, isMerged }: Artist): MenuAction[] {
  const show = useOverlay();
  const edit = useEdit();
  const words = t.menu;
  const split: MenuAction = {
    icon: "split",
    label: words.split,
    run: () => edit("splitArtist", { artist: id }),
  };
  return [
    {
      icon: "picture",
      label: words.changePicture,
      run: () => show(<CoverPicker subject={{ artist: id }} />),
    },
    {
      icon: "merge",
      label: words.mergeArtist,
      run: () => show(<MergeDialog kind="artist" source={{ id, title: name, artwork }} />),
    },
    ...(isMerged ? [split] : []),
  ];
}

/**
 * For someone who may edit, a long press on a cover opens the picker. A right click opens the cover's usual menu,
 * which has the picker among its actions.
 */
export function useCoverPickerTriggers(
  subject: PictureSubject | undefined,
  menu: MenuTriggers,
): MenuTriggers {
  const { gestures, user } = useSession();
  const show = useOverlay();
  if (!user.mayEdit || !subject) return menu;
  const open = (): void => show(<CoverPicker subject={subject} />);
  return {
    onContextMenu: (event) => {
      // Android reports a long press in this way too.
      if ((event.nativeEvent as PointerEvent).pointerType !== "touch") return menu.onContextMenu(event);
      event.preventDefault();
      open();
    },
    onTouchStart: () =>
      gestures.offer({ kinds: ["press"], perform: ({ type }) => type === "pressed" && open() }),
  };
}
