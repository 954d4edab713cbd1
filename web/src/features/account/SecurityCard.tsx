import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { useOverlay } from "../../ui/Overlay";
import { Problem, RequestProblem } from "../../ui/Problem";
import { Switch } from "../../ui/Setting";
import { useAction } from "../../ui/useAction";
import { useObservable } from "../../ui/useObservable";
import { useServices } from "../../ui/useServices";
import { passkeyObstacle } from "./adapters/passkeys";
import { PasswordDialog } from "./PasswordDialog";
import { t } from "./strings";
import { useServerLogin } from "./useAccount";

/** The user's ways to sign in, and the devices that have. */
export function SecurityCard(): JSX.Element {
  const { navigation } = useServices();

  const login = useServerLogin();
  const hasPasskey = useObservable(login.hasPasskey);
  const action = useAction();
  const show = useOverlay();
  return (
    <Card title={t.signingIn}>
      <Switch
        label={t.passkey}
        hint={passkeyObstacle ? t.passkeyObstacles[passkeyObstacle] : t.passkeyHint}
        value={hasPasskey}
        disabled={passkeyObstacle !== undefined || action.isBusy}
        onChange={(isOn) => action.run(() => login.setPasskey(isOn))}
      />
      {action.error?.code === "notRecognised" ? (
        <Problem text={t.noPasskeyMade} />
      ) : (
        <RequestProblem error={action.error} />
      )}
      <div className="setting-buttons">
        <Button onClick={() => navigation.go({ screen: { name: "devices" } })}>{t.devices}</Button>
        <Button onClick={() => show(<PasswordDialog />)}>{t.changePassword}</Button>
      </div>
    </Card>
  );
}
