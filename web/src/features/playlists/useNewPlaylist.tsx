import type { Item } from "../../generated/swift";
import { Choice, Choices } from "../../ui/Choices";
import { useOverlay } from "../../ui/Overlay";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { NameDialog } from "./NameDialog";
import { t } from "./strings";

/** The ways to start a playlist. One that starts empty may become a smart playlist instead. */
export function useNewPlaylist(): {
  create: (items?: Item[], onDone?: () => void) => void;
  createSmart: () => void;
} {
  const { core } = useSession();
  const { navigation } = useServices();
  const show = useOverlay();

  function createSmart(): void {
    show(undefined);
    navigation.go({ screen: { name: "rules" } });
  }

  function create(items: Item[] = [], onDone?: () => void): void {
    function onName(name: string): void {
      core.send({ type: "playlists", event: { type: "create", name, items } });
      onDone?.();
    }
    show(
      <NameDialog title={t.newPlaylist} onName={onName}>
        {items.length === 0 && (
          <Choices>
            <Choice icon="smart" label={t.smartInstead} onChoose={createSmart} />
          </Choices>
        )}
      </NameDialog>,
    );
  }
  return { create, createSmart };
}
