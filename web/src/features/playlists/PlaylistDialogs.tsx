import type { ReactNode } from "react";
import { type FormEvent, useState } from "react";
import {
  type Item,
  type Playlist,
  type PlaylistsEvent,
  playlistNameLengthLimit,
} from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Choice, Choices } from "../../ui/Choices";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { useSession, useView } from "../session/useSession";
import { PlaylistCover } from "./PlaylistCover";
import { playlistName } from "./playlistName";
import { t } from "./strings";
import { takesSongs } from "./takesSongs";

interface PickerProps {
  items: Item[];
  subject: string;
  onAdded?: () => void;
}

/** Asks which playlist the items go to. */
export function PlaylistPicker({ items, subject, onAdded }: PickerProps): JSX.Element {
  const { core } = useSession();
  const show = useOverlay();
  const playlists = useView("playlists") ?? [];
  function send(event: PlaylistsEvent): void {
    core.send({ type: "playlists", event });
    onAdded?.();
  }

  function add({ id }: Playlist): void {
    send({ type: "add", items, subject, playlist: id });
    show(undefined);
  }

  const askName = (): void =>
    show(<NameDialog title={t.newPlaylist} onName={(name) => send({ type: "create", name, items })} />);
  return (
    <Dialog title={t.addToPlaylistTitle} detail={subject} onClose={() => show(undefined)}>
      <Choices>
        <Choice icon="add" label={t.newPlaylist} onChoose={askName} />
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

interface NameDialogProps {
  title: string;
  initial?: string;
  onName: (name: string) => void;
  children?: ReactNode;
}

/** Asks for a playlist's name. */
export function NameDialog({ title, initial = "", onName, children }: NameDialogProps): JSX.Element {
  const show = useOverlay();
  const [name, setName] = useState(initial);
  const close = (): void => show(undefined);

  function submit(event: FormEvent): void {
    event.preventDefault();
    close();
    onName(name);
  }

  return (
    <Dialog title={title} onClose={close}>
      <form onSubmit={submit}>
        <input
          className="text-field dialog-field"
          aria-label={t.playlistName}
          placeholder={t.playlistName}
          autoComplete="off"
          enterKeyHint="done"
          maxLength={playlistNameLengthLimit}
          value={name}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setName(event.target.value)}
        />
        <DialogButtons>
          <Button onClick={close}>{common.cancel}</Button>
          <Button type="submit" tone="primary" disabled={name.trim() === ""}>
            {common.save}
          </Button>
        </DialogButtons>
      </form>
      {children}
    </Dialog>
  );
}
