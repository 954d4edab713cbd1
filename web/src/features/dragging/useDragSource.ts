import "./Dragging.css";
import type { DragEvent } from "react";
import { hasMouse } from "../../platform/browser/device";
import type { MenuContents } from "../items/menuContents";
import { useMusicDrag } from "./MusicDragProvider";

interface DragSource {
  draggable?: true;
  onDragStart?: (event: DragEvent) => void;
}

/** Lets a mouse drag what a menu would play. A finger has the menu, which a long press opens. */
export function useDragSource(contents: MenuContents | undefined): DragSource {
  const musicDrag = useMusicDrag();
  if (!contents?.items || !hasMouse()) return {};
  return { draggable: true, onDragStart: ({ dataTransfer }) => musicDrag.start(contents, dataTransfer) };
}
