import "./OwnPicture.css";
import { type FormEvent, useState } from "react";
import { canPaste } from "../../../platform/browser/clipboard";
import { hasMouse } from "../../../platform/browser/device";
import { clipboardPicture } from "../../../platform/browser/drops";
import { Button } from "../../../ui/Button";
import { Field, verbatim } from "../../../ui/Field";
import { FileDropZone } from "../../../ui/FileDropZone";
import { Icon } from "../../../ui/Icon";
import { Problem } from "../../../ui/Problem";
import { t } from "../strings";

/** The way in for a picture from elsewhere. The address is the picker's, so that it outlasts a failure. */
export interface PictureInput {
  address: string;
  onAddress: (address: string) => void;
  onTake: (picture: File | string) => void;
}

export function OwnPicture(input: PictureInput): JSX.Element {
  const words = t.cover;
  return (
    <>
      <FileDropZone
        icon="picture"
        label={words.chooseFile}
        hint={hasMouse() ? words.dropHint : words.formats}
        accept="image/*,.heic,.heif"
        onChoose={([file]) => file && input.onTake(file)}
      />
      <AddressForm {...input} />
    </>
  );
}

export function AddressForm({ address, onAddress, onTake }: PictureInput): JSX.Element {
  const [isClipboardEmpty, setClipboardEmpty] = useState(false);
  const words = t.cover;

  function submit(event: FormEvent): void {
    event.preventDefault();
    onTake(address.trim());
  }

  async function paste(): Promise<void> {
    const picture = await clipboardPicture();
    setClipboardEmpty(!picture);
    if (picture) onTake(picture);
  }

  return (
    <form className="picture-address" onSubmit={submit}>
      <div className="field-row">
        <Field
          label={words.address}
          inputMode="url"
          placeholder="https://"
          value={address}
          onChange={onAddress}
          {...verbatim}
        />
        <Button type="submit" disabled={address.trim() === ""}>
          {words.fetch}
        </Button>
      </div>
      {canPaste && (
        <Button onClick={paste}>
          <Icon name="paste" />
          {words.paste}
        </Button>
      )}
      {isClipboardEmpty && <Problem text={words.nothingToPaste} />}
    </form>
  );
}
