import "./Radio.css";
import { Button } from "../../components/Button";
import { Icon } from "../../components/Icon";
import { Name } from "../../components/Name";
import { useSession, useView } from "../../hooks";
import { t } from "../../strings";

/** Says why the queue grows by itself, and stops that. */
export function LibraryRadioNote(): JSX.Element | null {
  const { player } = useSession();
  const { radio } = useView("player");
  if (!radio) return null;
  return (
    <div className="endless-note">
      <Icon name="radio" />
      <Name className="one-line" text={t.discover.radioFrom(radio.name)} />
      <Button tone="bare" onClick={() => player.send({ type: "radio", event: { type: "stop" } })}>
        {t.discover.stopRadio}
      </Button>
    </div>
  );
}
