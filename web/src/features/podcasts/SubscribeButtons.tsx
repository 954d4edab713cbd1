import "../playlists/ImportButton.css";
import { type ChangeEvent, useRef } from "react";
import type { SubscriptionImport } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { useOverlay } from "../../ui/Overlay";
import { RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useServices } from "../../ui/useServices";
import { AddByURLDialog } from "../discover/AddByURLDialog";
import { t as homeStrings } from "../home/strings";
import { MenuButton } from "../items/Menu";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** Subscribes by a feed's address, and takes or gives all feeds as OPML. */
export function SubscribeButtons(): JSX.Element {
  const { navigation } = useServices();
  const { subscriptions } = useSession();
  const show = useOverlay();
  const action = useAction();
  const input = useRef<HTMLInputElement>(null);
  const words = t.subscribing;

  async function add(address: string): Promise<void> {
    const { id } = await subscriptions.add(address);
    navigation.go({ screen: { name: "podcasts", series: id } });
  }

  function read({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? [];
    // Choosing the same file again is a change too.
    target.value = "";
    if (file) action.run(async () => show(<Imported outcome={await subscriptions.import(file)} />));
  }

  return (
    <>
      <Button onClick={() => show(<AddByURLDialog words={words} add={add} />)}>
        <Icon name="add" />
        {words.verb}
      </Button>
      <MenuButton
        label={words.more}
        name={homeStrings.shelves.subscriptions}
        actions={[
          { icon: "import", label: words.import, run: () => input.current?.click() },
          { icon: "export", label: words.export, run: () => subscriptions.export() },
        ]}
      />
      <input ref={input} type="file" hidden onChange={read} />
      {action.error && (
        <div className="import-problem">
          <RequestProblem error={action.error} />
        </div>
      )}
    </>
  );
}

function Imported({ outcome: { added, known, unusable } }: { outcome: SubscriptionImport }): JSX.Element {
  const show = useOverlay();
  const words = t.subscribing;
  return (
    <Dialog title={words.imported(added)} onClose={() => show(undefined)}>
      <div className="dialog-fields">
        {added > 0 && <p>{words.arriving}</p>}
        {known > 0 && <p>{words.known(known)}</p>}
        {unusable.length > 0 && (
          <p>
            <Name text={words.unusable(unusable.slice(0, 20))} />
          </p>
        )}
      </div>
      <DialogButtons>
        <Button onClick={() => show(undefined)}>{common.dismiss}</Button>
      </DialogButtons>
    </Dialog>
  );
}
