import { t } from "../../strings";
import { Confirmation } from "../../ui/Confirmation";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";

/** Removes an episode, ready or not, and leaves its page if that is shown. */
export function DeleteEpisode({ id, title }: { id: string; title: string }): JSX.Element {
  const { navigation, toasts } = useServices();
  const { studioAPI } = useSession();

  async function remove(): Promise<void> {
    await studioAPI.delete(id);
    toasts.show(t.done.delete);
    const { screen } = navigation.route.get();
    if ("item" in screen && screen.item === id) {
      navigation.replace({ screen: { name: screen.name === "create" ? "create" : "podcasts" } });
    }
  }

  return (
    <Confirmation
      title={t.draft.deleteTitle}
      detail={title}
      warning={t.draft.deleteWarning}
      verb={t.delete}
      run={remove}
    />
  );
}
