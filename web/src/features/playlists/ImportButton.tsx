import "./ImportButton.css";
import { type ChangeEvent, useRef } from "react";
import type { PlaylistMatch } from "../../generated/swift";
import { Button, IconButton } from "../../ui/Button";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { Name } from "../../ui/Name";
import { useOverlay } from "../../ui/Overlay";
import { Problem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useSession } from "../session/useSession";
import { t } from "./strings";

const shownLineLimit = 200;

/** Makes a playlist of an M3U, PLS or XSPF file. If some of its music is not here, it asks first. */
export function ImportButton(): JSX.Element {
  const { core, playlistsAPI } = useSession();
  const show = useOverlay();
  const action = useAction();
  const input = useRef<HTMLInputElement>(null);

  function read({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? [];
    // Choosing the same file again is a change too.
    target.value = "";
    if (!file) return;
    action.run(async () => {
      const match = await playlistsAPI.match(file);
      const name = match.name || t.importedPlaylist;
      const create = (): void => {
        show(undefined);
        core.send({ type: "playlists", event: { type: "create", name, items: match.items } });
      };
      if (match.unmatched.length === 0 && match.items.length > 0) create();
      else show(<Unmatched name={name} match={match} onCreate={create} />);
    });
  }

  const { error } = action;
  return (
    <>
      <IconButton
        icon="import"
        label={t.importPlaylist}
        disabled={action.isBusy}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        accept=".m3u,.m3u8,.pls,.xspf,audio/x-mpegurl,audio/mpegurl"
        hidden
        onChange={read}
      />
      {error && (
        <div className="import-problem">
          <Problem
            text={
              ["tooLarge", "limitReached"].includes(error.code) ? t.playlistFileTooLong : common.error(error)
            }
          />
        </div>
      )}
    </>
  );
}

function Unmatched({
  name,
  match,
  onCreate,
}: {
  name: string;
  match: PlaylistMatch;
  onCreate: () => void;
}): JSX.Element {
  const show = useOverlay();
  const { items, unmatched } = match;
  const close = (): void => show(undefined);
  return (
    <Dialog title={name} onClose={close}>
      <p>{items.length > 0 ? t.partlyMatched(items.length, unmatched.length) : t.nothingMatched}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div className="import-lines quiet" tabIndex={0}>
        {[...new Set(unmatched)].slice(0, shownLineLimit).map((line) => (
          <Name key={line} text={line.slice(-300)} />
        ))}
      </div>
      <DialogButtons>
        <Button onClick={close}>{common.cancel}</Button>
        {items.length > 0 && (
          <Button tone="primary" onClick={onCreate}>
            {t.importCount(items.length)}
          </Button>
        )}
      </DialogButtons>
    </Dialog>
  );
}
