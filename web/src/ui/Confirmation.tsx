import { Button } from "./Button";
import { Dialog, DialogButtons } from "./Dialog";
import { useOverlay } from "./Overlay";
import { RequestProblem } from "./Problem";
import { common } from "./strings";
import { useAction } from "./useAction";

interface Props {
  title: string;
  detail?: string;
  warning: string;
  /** The button's word. */
  verb: string;
  run: () => Promise<unknown>;
}

/** Asks before something that cannot be undone. It stays open if that fails, and says why. */
export function Confirmation({ title, detail, warning, verb, run }: Props): JSX.Element {
  const show = useOverlay();
  const action = useAction();
  const close = (): void => show(undefined);
  return (
    <Dialog title={title} detail={detail} onClose={close}>
      <p className="dialog-field">{warning}</p>
      <RequestProblem error={action.error} />
      <DialogButtons>
        <Button onClick={close}>{common.cancel}</Button>
        <Button tone="danger" disabled={action.isBusy} onClick={() => action.run(() => run().then(close))}>
          {verb}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
