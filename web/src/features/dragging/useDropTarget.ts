import "./Dragging.css";
import { type DragEvent, useEffect, useState } from "react";
import type { Item } from "../../generated/swift";
import type { RequestError } from "../../platform/server/requestError";
import { useAction } from "../../ui/useAction";
import { useServices } from "../../ui/useServices";
import type { MenuContents } from "../items/menuContents";
import { useSession } from "../session/useSession";
import { useMusicDrag } from "./MusicDragProvider";

/** What happens to music that is dropped. */
export interface Drop {
  accepts?: (contents: MenuContents) => boolean;
  /** `subject` names it in the offer to undo. `onDone` ends the selection that it came from. */
  take: (items: Item[], subject: string, onDone?: () => void) => void;
}

interface DropTarget {
  attributes: {
    "data-drag-over": true | undefined;
    onDragOver: (event: DragEvent) => void;
    onDragLeave: (event: DragEvent) => void;
    onDrop: (event: DragEvent) => void;
  };
  /** Why the songs of the last drop could not be fetched. It goes when the listener leaves the screen. */
  error: RequestError | undefined;
}

/** Makes an element take the songs, albums, artists and playlists that are dropped on it. */
export function useDropTarget(drop: Drop | undefined): DropTarget {
  const session = useSession();
  const musicDrag = useMusicDrag();
  const action = useAction();
  const [isOver, setOver] = useState(false);
  const { navigation } = useServices();
  const { error, dismiss } = action;
  useEffect(() => error && navigation.route.subscribe(dismiss), [error, dismiss, navigation]);

  function accept(event: DragEvent): MenuContents | undefined {
    const contents = drop && musicDrag.carriedBy(event.dataTransfer);
    if (!contents || drop.accepts?.(contents) === false) return undefined;
    event.preventDefault();
    return contents;
  }

  function onDrop(event: DragEvent): void {
    setOver(false);
    const contents = accept(event);
    if (!contents) return;
    action.run(async () => {
      drop?.take((await contents.items?.(session)) ?? [], contents.name, contents.onDone);
    });
  }

  return {
    attributes: {
      "data-drag-over": isOver || undefined,
      onDragOver: (event) => setOver(accept(event) !== undefined),
      onDragLeave: ({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node | null) || setOver(false),
      onDrop,
    },
    error,
  };
}
