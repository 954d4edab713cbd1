import { forcedNetwork } from "../../platform/forcedNetwork";
import { Card } from "../../ui/Card";
import { Picker } from "../../ui/Setting";
import { useObservable } from "../../ui/useObservable";

/** Only developers see it, so it is not translated. */
export function DebugCard(): JSX.Element {
  return (
    <Card title="Debug">
      <Picker
        label="Force the network"
        names={{ real: "Off", mobile: "Mobile data", none: "No network" }}
        value={useObservable(forcedNetwork)}
        onChange={(kind) => forcedNetwork.set(kind)}
      />
    </Card>
  );
}
