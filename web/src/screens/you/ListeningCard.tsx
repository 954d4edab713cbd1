import "./ListeningCard.css";
import { hasMouse } from "../../adapters/browser";
import { Button } from "../../components/Button";
import { useOverlay } from "../../components/Overlay";
import { useServices, useSession, useView } from "../../hooks";
import { t } from "../../strings";
import { ShortcutsDialog } from "../shell/Shortcuts";
import { Card } from "./Card";

export function ListeningCard(): JSX.Element {
  const { navigation } = useServices();
  const { player } = useSession();
  const show = useOverlay();
  const { isAdjustable, evensOutLoudness } = useView("sound");
  return (
    <Card title={t.listening}>
      {isAdjustable && (
        <label className="setting">
          <span>
            {t.evenOutLoudness}
            <span className="quiet"> {t.evenOutLoudnessHint}</span>
          </span>
          <input
            type="checkbox"
            checked={evensOutLoudness}
            onChange={({ target }) => player.send({ type: "evenOutLoudness", isOn: target.checked })}
          />
        </label>
      )}
      <div className="setting-buttons">
        <Button onClick={() => navigation.go({ screen: { name: "history" } })}>{t.history}</Button>
        {hasMouse() && <Button onClick={() => show(<ShortcutsDialog />)}>{t.shortcuts}</Button>}
      </div>
    </Card>
  );
}
