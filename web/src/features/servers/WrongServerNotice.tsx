import { useState } from "react";
import { Button, IconButton } from "../../ui/Button";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { useRoute } from "../../ui/useServices";
import { useServerDirectory } from "../account/useAccount";
import { useLinkedAddressResult } from "./ServerAddressDialog";
import { ServersDialog } from "./ServersDialog";
import { t } from "./strings";

/** To the rest of the app, another server at the address is only a lost connection. */
export function WrongServerNotice(): JSX.Element | null {
  const { failure } = useServerDirectory();
  const show = useOverlay();
  const { screen } = useRoute();
  const isOnServerPage = screen.name === "you" && screen.page === "server";
  const [isDismissed, setDismissed] = useState(false);
  useLinkedAddressResult();
  if (failure?.problem !== "anotherServer" || isOnServerPage || isDismissed) return null;
  return (
    <div className="notices-card">
      <p className="problem">{t.problems.anotherServer(failure.address.name)}</p>
      <Button onClick={() => show(<ServersDialog />)}>{t.servers}</Button>
      <IconButton icon="remove" label={common.dismiss} onClick={() => setDismissed(true)} />
    </div>
  );
}
