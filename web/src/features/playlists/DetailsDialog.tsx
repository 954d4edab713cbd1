import type { ChangeEvent, FormEvent } from "react";
import { useRef, useState } from "react";
import { playlistCommentLengthLimit } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { TextArea } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { useClose } from "../../ui/Overlay";
import { RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useSession, useView } from "../session/useSession";
import { PlaylistCover } from "./PlaylistCover";
import { t } from "./strings";

/** Edits a playlist's description and its cover. */
export function DetailsDialog({ id }: { id: string }): JSX.Element | null {
  const { core, playlistsAPI } = useSession();
  const close = useClose();
  const action = useAction();
  const playlist = useView("playlists")?.find((one) => one.id === id);
  const [comment, setComment] = useState(playlist?.comment ?? "");
  const picker = useRef<HTMLInputElement>(null);
  if (!playlist) return null;

  function save(event: FormEvent): void {
    event.preventDefault();
    core.send({ type: "playlists", event: { type: "describe", playlist: id, comment: comment.trim() } });
    close();
  }

  function upload({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    target.value = "";
    if (file) action.run(() => playlistsAPI.setCover(id, file));
  }

  return (
    <Dialog title={playlist.name} cover={<PlaylistCover playlist={playlist} size="small" />} onClose={close}>
      <form onSubmit={save}>
        <div className="dialog-fields">
          <div className="field-row">
            <Button disabled={action.isBusy} onClick={() => picker.current?.click()}>
              <Icon name="picture" />
              {t.chooseCover}
            </Button>
            {playlist.cover && (
              <Button
                disabled={action.isBusy}
                onClick={() => action.run(() => playlistsAPI.setCover(id, undefined))}
              >
                {t.removeCover}
              </Button>
            )}
            <input ref={picker} type="file" accept="image/*" hidden onChange={upload} />
          </div>
          <RequestProblem error={action.error} />
          <TextArea
            className="playlist-description"
            label={t.description}
            placeholder={t.description}
            maxLength={playlistCommentLengthLimit}
            value={comment}
            onChange={setComment}
          />
        </div>
        <DialogButtons>
          <Button onClick={close}>{common.cancel}</Button>
          <Button type="submit" tone="primary">
            {common.save}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
