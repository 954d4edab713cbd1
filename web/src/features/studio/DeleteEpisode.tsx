import { Confirmation } from "../../ui/Confirmation";
import { common } from "../../ui/strings";
import { useServices } from "../../ui/useServices";
import { t as noticesStrings } from "../notices/strings";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** Removes an episode, ready or not, and leaves its page if that is shown. */
export function DeleteEpisode({ id, title }: { id: string; title: string }): JSX.Element {
  const { navigation, toasts } = useServices();
  const { studioAPI } = useSession();

  async function remove(): Promise<void> {
    await studioAPI.delete(id);
    toasts.show(noticesStrings.done.delete);
    const { screen } = navigation.route.get();
    if ("item" in screen && screen.item === id) {
      navigation.replace({ screen: { name: screen.name === "create" ? "create" : "podcasts" } });
    }
  }

  return (
    <Confirmation
      title={t.deleteTitle}
      detail={title}
      warning={t.deleteWarning}
      verb={common.delete}
      run={remove}
    />
  );
}
