import type { Drop } from "../dragging/useDropTarget";
import { useSession } from "../session/useSession";

export function useQueueDrop(type: "playNext" | "addToQueue"): Drop {
  const { core } = useSession();
  return {
    take: (items, subject, onDone) => {
      core.send({ type, items, subject });
      onDone?.();
    },
  };
}
