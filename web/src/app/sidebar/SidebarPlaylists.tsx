import { memo } from "react";
import { useDragSource } from "../../features/dragging/useDragSource";
import { type Drop, useDropTarget } from "../../features/dragging/useDropTarget";
import { useMenu } from "../../features/items/Menu";
import { canJoinPlaylist } from "../../features/items/menuContents";
import { t as libraryStrings } from "../../features/library/strings";
import { t as playlistsStrings } from "../../features/playlists/strings";
import { takesSongs } from "../../features/playlists/takesSongs";
import { useNewPlaylist } from "../../features/playlists/useNewPlaylist";
import { usePlaylistMenu } from "../../features/playlists/usePlaylistMenu";
import { useSession, useView } from "../../features/session/useSession";
import type { Playlist } from "../../generated/swift";
import { IconButton } from "../../ui/Button";
import { RequestProblem } from "../../ui/Problem";
import { useRoute } from "../../ui/useServices";
import { t } from "../strings";
import { SidebarLink } from "./SidebarLink";

/** Every playlist. Music that is dropped on one is added to it, and on the heading makes a new one. */
export function SidebarPlaylists(): JSX.Element {
  const { screen } = useRoute();
  const playlists = useView("playlists") ?? [];
  const { create } = useNewPlaylist();
  const heading = useDropTarget({
    accepts: canJoinPlaylist,
    take: (items, _subject, onDone) => create(items, onDone),
  });
  const shown = screen.name === "playlists" ? screen : undefined;
  return (
    <>
      <p className="sidebar-heading" {...heading.attributes}>
        {libraryStrings.libraryViews.playlists}
        <IconButton icon="add" label={playlistsStrings.newPlaylist} onClick={() => create()} />
      </p>
      <RequestProblem error={heading.error} />
      <ul className="sidebar-playlists" aria-label={libraryStrings.libraryViews.playlists}>
        <SidebarLink
          screen={{ name: "playlists" }}
          icon="grid"
          label={t.allPlaylists}
          isCurrent={shown !== undefined && !shown.playlist}
        />
        {playlists.map((playlist) => (
          <PlaylistLink key={playlist.id} playlist={playlist} isCurrent={playlist.id === shown?.playlist} />
        ))}
      </ul>
    </>
  );
}

/** Each view of the playlists has new objects, of which nearly all say the same as before. */
const PlaylistLink = memo(LinkToPlaylist, (old, next) => JSON.stringify(old) === JSON.stringify(next));

function LinkToPlaylist({ playlist, isCurrent }: { playlist: Playlist; isCurrent: boolean }): JSX.Element {
  const { core } = useSession();
  const { id, kind, rules } = playlist;
  const menu = usePlaylistMenu(playlist, { offersDelete: true });
  const { triggers } = useMenu(menu);
  const drop: Drop = {
    accepts: (contents) => canJoinPlaylist(contents) && contents.list !== id,
    take: (items, subject, onDone) => {
      core.send({ type: "playlists", event: { type: "add", items, subject, playlist: id } });
      onDone?.();
    },
  };
  return (
    <SidebarLink
      screen={{ name: "playlists", playlist: id }}
      icon={kind === "favourites" ? "notFavourite" : rules ? "smart" : "playlist"}
      label={menu.name}
      isCurrent={isCurrent}
      drop={takesSongs(playlist) ? drop : undefined}
      {...triggers}
      {...useDragSource(menu)}
    />
  );
}
