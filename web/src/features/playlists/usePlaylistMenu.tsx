import type { Playlist } from "../../generated/swift";
import { saveFile } from "../../platform/browser/files";
import { useOverlay } from "../../ui/Overlay";
import { useServices } from "../../ui/useServices";
import { lengthFacts } from "../items/lengthFacts";
import type { MenuAction, MenuContents } from "../items/menuContents";
import { useSession } from "../session/useSession";
import { DetailsDialog } from "./DetailsDialog";
import { PlaylistCover } from "./PlaylistCover";
import { NameDialog } from "./PlaylistDialogs";
import { playlistName } from "./playlistName";
import { t } from "./strings";

/** Everything but deleting, which a row and a page do differently. */
export function usePlaylistMenu(playlist: Playlist): MenuContents & { actions: MenuAction[] } {
  const { core, playlistsAPI } = useSession();
  const show = useOverlay();
  const { navigation } = useServices();
  const { id, kind } = playlist;
  const name = playlistName(playlist);

  const onName = (name: string): void =>
    core.send({ type: "playlists", event: { type: "rename", playlist: id, name } });
  const rename: MenuAction = {
    icon: "edit",
    label: t.rename,
    run: () => show(<NameDialog title={t.renamePlaylist} initial={name} onName={onName} />),
  };
  const describe: MenuAction = {
    icon: "picture",
    label: t.editDetails,
    run: () => show(<DetailsDialog id={id} />),
  };
  const editRules: MenuAction = {
    icon: "smart",
    label: kind === "own" ? t.editRules : t.copyRules,
    run: () => navigation.go({ screen: { name: "rules", playlist: id } }),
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
    actions: [
      ...(playlist.rules?.groups.length ? [editRules] : []),
      exportFile,
      ...(kind === "own" ? [rename, describe] : []),
    ],
  };
}
