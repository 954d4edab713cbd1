import { hasMouse } from "../../platform/browser/device";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { useOverlay } from "../../ui/Overlay";
import { Switch } from "../../ui/Setting";
import { useSession, useView } from "../session/useSession";
import { ShortcutsDialog } from "../shortcuts/Shortcuts";
import { t as shortcutsStrings } from "../shortcuts/strings";
import { SkipPicker } from "./SpeechControls";
import { t } from "./strings";

export function ListeningCard(): JSX.Element {
  const { player } = useSession();
  const show = useOverlay();
  const { isAdjustable, evensOutLoudness } = useView("sound");
  return (
    <Card>
      {isAdjustable && (
        <Switch
          label={t.evenOutLoudness}
          hint={t.evenOutLoudnessHint}
          value={evensOutLoudness}
          onChange={(isOn) => player.send({ type: "evenOutLoudness", isOn })}
        />
      )}
      <SkipPicker />
      {hasMouse() && (
        <div className="setting-buttons">
          <Button onClick={() => show(<ShortcutsDialog />)}>{shortcutsStrings.shortcuts}</Button>
        </div>
      )}
    </Card>
  );
}
