import { type DragEvent, useState } from "react";
import { useObservable } from "../../ui/useObservable";
import type { MenuContents } from "../items/menuContents";
import { useMusicDrag } from "./MusicDragProvider";

/** Whether music is being dragged that did not come from within the element that has `onDragStart`. */
export function useDragFromElsewhere(): { isUnderWay: boolean; onDragStart: (event: DragEvent) => void } {
  const { contents } = useMusicDrag();
  const dragged = useObservable(contents);
  const [own, setOwn] = useState<MenuContents>();
  return { isUnderWay: dragged !== undefined && dragged !== own, onDragStart: () => setOwn(contents.get()) };
}
