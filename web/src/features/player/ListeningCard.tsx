import { hasMouse } from "../../platform/browser/device";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { useOverlay } from "../../ui/Overlay";
import { Switch } from "../../ui/Setting";
import { useServices } from "../../ui/useServices";
import { t as homeStrings } from "../home/strings";
import { useSession, useView } from "../session/useSession";
import { ShortcutsDialog } from "../shortcuts/Shortcuts";
import { t as shortcutsStrings } from "../shortcuts/strings";
import { SkipPicker } from "./SpeechControls";
import { t } from "./strings";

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
        <Button onClick={() => navigation.go({ screen: { name: "history" } })}>{homeStrings.history}</Button>
        {hasMouse() && (
          <Button onClick={() => show(<ShortcutsDialog />)}>{shortcutsStrings.shortcuts}</Button>
        )}
      </div>
    </Card>
  );
}
