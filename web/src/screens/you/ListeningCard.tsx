import { hasMouse } from "../../adapters/browser";
import { Button } from "../../components/Button";
import { Card } from "../../components/Card";
import { useOverlay } from "../../components/Overlay";
import { Switch } from "../../components/Setting";
import { useServices, useSession, useView } from "../../hooks";
import { t } from "../../strings";
import { SkipPicker } from "../player/SpeechControls";
import { ShortcutsDialog } from "../shell/Shortcuts";

export function ListeningCard(): JSX.Element {
  const { navigation } = useServices();
  const { player } = useSession();
  const show = useOverlay();
  const { isAdjustable, evensOutLoudness } = useView("sound");
  return (
    <Card title={t.listening}>
      {isAdjustable && (
        <Switch
          label={t.evenOutLoudness}
          hint={t.evenOutLoudnessHint}
          value={evensOutLoudness}
          onChange={(isOn) => player.send({ type: "evenOutLoudness", isOn })}
        />
      )}
      <SkipPicker />
      <div className="setting-buttons">
        <Button onClick={() => navigation.go({ screen: { name: "history" } })}>{t.history}</Button>
        {hasMouse() && <Button onClick={() => show(<ShortcutsDialog />)}>{t.shortcuts}</Button>}
      </div>
    </Card>
  );
}
