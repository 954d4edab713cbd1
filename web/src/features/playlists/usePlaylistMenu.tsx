import type { Playlist } from "../../generated/swift";
import { saveFile } from "../../platform/browser/files";
import { useOverlay } from "../../ui/Overlay";
import { lengthFacts } from "../items/lengthFacts";
import type { MenuAction, MenuContents } from "../items/menuContents";
import { useSession } from "../session/useSession";
import { PlaylistCover } from "./PlaylistCover";
import { NameDialog } from "./PlaylistDialogs";
import { playlistName } from "./playlistName";
import { t } from "./strings";

/** Everything but deleting, which a row and a page do differently. */
export function usePlaylistMenu(playlist: Playlist): MenuContents & { actions: MenuAction[] } {
  const { core, playlistsAPI } = useSession();
  const show = useOverlay();
  const { id, kind } = playlist;
  const name = playlistName(playlist);

  const onName = (name: string): void =>
    core.send({ type: "playlists", event: { type: "rename", playlist: id, name } });
  const rename: MenuAction = {
    icon: "edit",
    label: t.rename,
    run: () => show(<NameDialog title={t.renamePlaylist} initial={name} onName={onName} />),
  };
  const exportFile: MenuAction = {
    icon: "export",
    label: t.exportPlaylist,
    run: async () => saveFile(await playlistsAPI.m3u(id), `${name}.m3u8`),
  };
  return {
    name,
    list: id,
    detail: lengthFacts(playlist),
    cover: <PlaylistCover playlist={playlist} size="small" />,
    items: async () => (await playlistsAPI.entries(id).value()).map(({ item }) => item),
    actions: kind === "own" ? [exportFile, rename] : [exportFile],
  };
}
