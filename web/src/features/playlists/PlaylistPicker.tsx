import type { Item, Playlist } from "../../generated/swift";
import { Choice, Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import { useOverlay } from "../../ui/Overlay";
import { useSession, useView } from "../session/useSession";
import { PlaylistCover } from "./PlaylistCover";
import { playlistName } from "./playlistName";
import { t } from "./strings";
import { takesSongs } from "./takesSongs";
import { useNewPlaylist } from "./useNewPlaylist";

interface Props {
  items: Item[];
  subject: string;
  onAdded?: () => void;
}

/** Asks which playlist the items go to. */
export function PlaylistPicker({ items, subject, onAdded }: Props): JSX.Element {
  const { core } = useSession();
  const show = useOverlay();
  const playlists = useView("playlists") ?? [];
  const { create } = useNewPlaylist();

  function add({ id }: Playlist): void {
    core.send({ type: "playlists", event: { type: "add", items, subject, playlist: id } });
    onAdded?.();
    show(undefined);
  }

  return (
    <Dialog title={t.addToPlaylistTitle} detail={subject} onClose={() => show(undefined)}>
      <Choices>
        <Choice icon="add" label={t.newPlaylist} onChoose={() => create(items, onAdded)} />
        {playlists.filter(takesSongs).map((playlist) => (
          <Choice
            key={playlist.id}
            icon={<PlaylistCover playlist={playlist} size="small" />}
            label={playlistName(playlist)}
            onChoose={() => add(playlist)}
          />
        ))}
      </Choices>
    </Dialog>
  );
}
