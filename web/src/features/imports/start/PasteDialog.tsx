import "./PasteDialog.css";
import { type FormEvent, useId, useState } from "react";
import { playlistNameLengthLimit } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { Dialog, DialogButtons } from "../../../ui/Dialog";
import { Field, verbatim } from "../../../ui/Field";
import { languageOf } from "../../../ui/languageOf";
import { useOverlay } from "../../../ui/Overlay";
import { common } from "../../../ui/strings";
import { t as playlistStrings } from "../../playlists/strings";
import { useSession } from "../../session/useSession";
import { t } from "../strings";

const fileEnding = ".txt";

/** Takes lines of songs or a NetEase link, and uploads them as a file that is named for the playlist. */
export function PasteDialog(): JSX.Element {
  const { importUploader } = useSession();
  const show = useOverlay();
  const textID = useId();
  const [text, setText] = useState("");
  const [name, setName] = useState("");
  const close = (): void => show(undefined);

  function submit(event: FormEvent): void {
    event.preventDefault();
    // A file's name cannot have a slash, so it gets the full-width one.
    const stem = name.trim().replaceAll("/", "／") || playlistStrings.importedPlaylist;
    close();
    importUploader.start([new File([text], stem + fileEnding)]);
  }

  return (
    <Dialog title={t.paste.title} onClose={close}>
      <form onSubmit={submit}>
        <div className="dialog-fields">
          <div className="field">
            <label htmlFor={textID}>{t.paste.text}</label>
            <textarea
              id={textID}
              className="text-field pasted-list"
              lang={languageOf(text)}
              placeholder={t.paste.example}
              aria-describedby={`${textID}-hint`}
              value={text}
              onChange={({ target }) => setText(target.value)}
              {...verbatim}
            />
            <p id={`${textID}-hint`} className="quiet">
              {t.paste.textHint}
            </p>
          </div>
          <Field
            label={t.paste.name}
            hint={t.paste.nameHint}
            placeholder={playlistStrings.importedPlaylist}
            maxLength={playlistNameLengthLimit - fileEnding.length}
            value={name}
            onChange={setName}
          />
        </div>
        <DialogButtons>
          <Button onClick={close}>{common.cancel}</Button>
          <Button type="submit" tone="primary" disabled={text.trim() === ""}>
            {t.preview}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
