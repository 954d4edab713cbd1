import { useState } from "react";
import { t } from "../../strings";
import { Button, IconButton } from "../../ui/Button";
import { useOverlay } from "../../ui/Overlay";
import { useRoute } from "../../ui/useServices";
import { useServerDirectory } from "../account/useAccount";
import { useLinkedAddressResult } from "./ServerAddressDialog";
import { ServersDialog } from "./ServersDialog";

/** To the rest of the app, another server at the address is only a lost connection. */
export function WrongServerNotice(): JSX.Element | null {
  const { failure } = useServerDirectory();
  const show = useOverlay();
  const isOnYou = useRoute().screen.name === "you";
  const [isDismissed, setDismissed] = useState(false);
  useLinkedAddressResult();
  if (failure?.problem !== "anotherServer" || isOnYou || isDismissed) return null;
  return (
    <div className="notices-card">
      <p className="problem">{t.connecting.problems.anotherServer(failure.address.name)}</p>
      <Button onClick={() => show(<ServersDialog />)}>{t.connecting.servers}</Button>
      <IconButton icon="remove" label={t.dismiss} onClick={() => setDismissed(true)} />
    </div>
  );
}
