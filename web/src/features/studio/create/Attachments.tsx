import "./Attachments.css";
import { type ChangeEvent, useRef } from "react";
import { documentByteLimit } from "../../../generated/swift";
import { canPaste, clipboardText } from "../../../platform/browser/clipboard";
import { Button, IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Name } from "../../../ui/Name";
import { Problem } from "../../../ui/Problem";
import { ProgressBar } from "../../../ui/ProgressBar";
import { common } from "../../../ui/strings";
import { useObservable } from "../../../ui/useObservable";
import { useServices } from "../../../ui/useServices";
import { useSession } from "../../session/useSession";
import { type Attachment, isTooLarge } from "../adapters/episodeComposer";
import { t } from "./strings";

const fileTypes = ".pdf,.html,.htm,.md,.markdown,.txt,application/pdf,text/html,text/markdown,text/plain";

export function AttachButton(): JSX.Element {
  const { composer } = useSession();
  const input = useRef<HTMLInputElement>(null);

  function attach({ target }: ChangeEvent<HTMLInputElement>): void {
    composer.attach([...(target.files ?? [])]);
    // Choosing the same file again is a change too.
    target.value = "";
  }

  return (
    <>
      <Button tone="bare" onClick={() => input.current?.click()}>
        <Icon name="attach" />
        {t.addFiles}
      </Button>
      <input ref={input} type="file" accept={fileTypes} multiple hidden onChange={attach} />
    </>
  );
}

/** On iOS, where no web app can be shared to, it is the short way in for a page's address. */
export function PasteButton(): JSX.Element | null {
  const { toasts } = useServices();
  const { composer } = useSession();

  async function paste(): Promise<void> {
    const text = (await clipboardText()).trim();
    if (text) composer.add(text);
    else toasts.show(t.nothingToPaste);
  }

  if (!canPaste) return null;
  return (
    <Button tone="bare" onClick={paste}>
      <Icon name="paste" />
      {t.paste}
    </Button>
  );
}

export function Attachments({ isSending }: { isSending: boolean }): JSX.Element | null {
  const attachments = useObservable(useSession().composer.attachments);
  if (attachments.length === 0) return null;
  return (
    <ul className="attachments" aria-label={t.files}>
      {attachments.map((attachment) => (
        <AttachmentRow key={attachment.id} attachment={attachment} isSending={isSending} />
      ))}
    </ul>
  );
}

function AttachmentRow({
  attachment,
  isSending,
}: {
  attachment: Attachment;
  isSending: boolean;
}): JSX.Element {
  const { composer } = useSession();
  const { file, sent = 0 } = attachment;
  const isLeftOut = isTooLarge(attachment);
  return (
    <li>
      <Icon name="document" />
      <div>
        <Name className="one-line" text={file.name} />
        {isLeftOut && <Problem text={t.fileTooLarge(`${documentByteLimit >> 20} MB`)} />}
        {isSending && !isLeftOut && (
          <ProgressBar
            label={common.actOn(t.uploading, file.name)}
            progress={{ done: sent, total: file.size }}
          />
        )}
      </div>
      <IconButton
        className="toggle"
        icon="remove"
        label={common.actOn(t.remove, file.name)}
        disabled={isSending}
        onClick={() => composer.detach(attachment)}
      />
    </li>
  );
}
