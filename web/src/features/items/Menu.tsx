import type { MouseEvent } from "react";
import { IconButton } from "../../ui/Button";
import { Choice, Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import { useOverlay } from "../../ui/Overlay";
import { RequestProblem } from "../../ui/Problem";
import { useAction } from "../../ui/useAction";
import { RatingPicker } from "../marks/Marks";
import { useSession } from "../session/useSession";
import type { MenuAction, MenuContents, MenuTriggers } from "./menuContents";
import { useMenuActions } from "./useMenuActions";

interface Opener {
  open: (event: MouseEvent<HTMLElement>) => void;
  triggers: MenuTriggers;
}

export function useMenu(contents: MenuContents | undefined): Opener {
  const { gestures } = useSession();
  const show = useOverlay();
  const showNear = (near?: { x: number; y: number }): void =>
    contents && show(<Menu contents={contents} near={near} />);

  function open(event: MouseEvent<HTMLElement>): void {
    if (!contents) return;
    event.preventDefault();
    event.stopPropagation();
    const { left, bottom } = event.currentTarget.getBoundingClientRect();
    const isPointed = event.type === "contextmenu" && event.button === 2;
    showNear(isPointed ? { x: event.clientX, y: event.clientY } : { x: left, y: bottom });
  }

  function onTouchStart(): void {
    if (contents)
      gestures.offer({ kinds: ["press"], perform: ({ type }) => type === "pressed" && showNear() });
  }
  return { open, triggers: { onContextMenu: open, onTouchStart } };
}

/** Opens a menu of these actions alone. */
export function MenuButton({ label, ...contents }: MenuContents & { label: string }): JSX.Element {
  const { open } = useMenu({ ...contents, isPlain: true });
  return <IconButton className="toggle" icon="more" label={label} aria-haspopup="dialog" onClick={open} />;
}

function Menu({ contents, near }: { contents: MenuContents; near?: { x: number; y: number } }): JSX.Element {
  const show = useOverlay();
  const attempt = useAction();
  const groups = useMenuActions(contents);

  function choose({ run, opensDialog }: MenuAction): void {
    // An action that opens a dialog of its own has the last word.
    const close = (): void => {
      show((open) => (open?.type === Menu ? undefined : open));
      if (!opensDialog) contents.onDone?.();
    };
    const outcome = run();
    if (outcome instanceof Promise) attempt.run(() => outcome.then(close));
    else close();
  }

  return (
    <Dialog
      title={contents.name}
      detail={contents.detail}
      cover={contents.cover}
      near={near}
      onClose={() => show(undefined)}
    >
      <RequestProblem error={attempt.error} />
      {contents.marked?.length ? <RatingPicker ids={contents.marked} subject={contents.name} /> : null}
      <Choices>
        {groups.flatMap((actions) =>
          actions.map((action, place) => (
            <Choice
              key={action.label}
              startsGroup={place === 0}
              {...action}
              onChoose={() => attempt.isBusy || choose(action)}
            />
          )),
        )}
      </Choices>
    </Dialog>
  );
}
