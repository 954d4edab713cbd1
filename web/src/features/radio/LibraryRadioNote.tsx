import "./Radio.css";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

/** Says why the queue grows by itself, and stops that. */
export function LibraryRadioNote(): JSX.Element | null {
  const { player } = useSession();
  const { radio } = useView("player");
  if (!radio) return null;
  return (
    <div className="endless-note">
      <Icon name="radio" />
      <Name className="one-line" text={t.radioFrom(radio.name)} />
      <Button tone="bare" onClick={() => player.send({ type: "radio", event: { type: "stop" } })}>
        {t.stopRadio}
      </Button>
    </div>
  );
}
