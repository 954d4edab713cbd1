import type { Playlist } from "../../generated/swift";
import { saveFile } from "../../platform/browser/files";
import { useOverlay } from "../../ui/Overlay";
import { useServices } from "../../ui/useServices";
import { lengthFacts } from "../items/lengthFacts";
import type { MenuAction, MenuContents } from "../items/menuContents";
import { useSession } from "../session/useSession";
import { DetailsDialog } from "./DetailsDialog";
import { NameDialog } from "./NameDialog";
import { PlaylistCover } from "./PlaylistCover";
import { playlistName } from "./playlistName";
import { t } from "./strings";

/** A row has its own way to delete, which a swipe and the Delete key share. */
export function usePlaylistMenu(playlist: Playlist, { offersDelete = false } = {}): MenuContents {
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
  function remove(): void {
    const { screen } = navigation.route.get();
    if (screen.name === "playlists" && screen.playlist === id)
      navigation.back({ screen: { name: "playlists" } });
    core.send({ type: "playlists", event: { type: "delete", playlist: id } });
  }
  const deletion: MenuAction = { icon: "delete", label: t.deletePlaylist, isDangerous: true, run: remove };
  return {
    name,
    list: id,
    detail: lengthFacts(playlist),
    cover: <PlaylistCover playlist={playlist} size="small" />,
    items: () => playlistsAPI.items(id),
    actions: [
      ...(playlist.rules?.groups.length ? [editRules] : []),
      exportFile,
      ...(kind === "own" ? [rename, describe] : []),
      ...(kind === "own" && offersDelete ? [deletion] : []),
    ],
  };
}
