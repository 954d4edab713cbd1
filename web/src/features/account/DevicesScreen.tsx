import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { CardList, CardListItem } from "../../ui/CardList";
import { Confirmation } from "../../ui/Confirmation";
import { dateAndTime } from "../../ui/formatTime";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { Page } from "../navigation/Page";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** Where the user is signed in, and the passkeys that can sign them in. */
export function DevicesScreen(): JSX.Element {
  const { accountAPI } = useSession();
  return (
    <Page title={t.devices} parent={{ name: "you", page: "account" }}>
      <Loaded query={accountAPI.devices} skeleton={<Skeleton className="page-column" count={2} />}>
        {({ current, devices, passkeys }) => (
          <div className="page-column">
            <Card>
              <CardList>
                {devices.map(({ id, name = t.unnamedDevice, seenAt }) => (
                  <CardListItem
                    key={id}
                    name={name}
                    detail={id === current ? t.thisDevice : t.lastSeen(dateAndTime(seenAt))}
                  >
                    {id !== current && (
                      <Revoke
                        name={name}
                        warning={t.revokeDeviceWarning}
                        run={() => accountAPI.revokeDevice(id)}
                      />
                    )}
                  </CardListItem>
                ))}
              </CardList>
            </Card>
            {passkeys.length > 0 && (
              <Card title={t.passkeys}>
                <CardList>
                  {passkeys.map(({ id, name = t.unnamedDevice, createdAt }) => (
                    <CardListItem key={id} name={name} detail={t.madeOn(dateAndTime(createdAt))}>
                      <Revoke
                        name={t.passkeyOf(name)}
                        warning={t.passkeyWarning}
                        run={() => accountAPI.removePasskey(id)}
                      />
                    </CardListItem>
                  ))}
                </CardList>
              </Card>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Revoke({
  name,
  warning,
  run,
}: {
  name: string;
  warning: string;
  run: () => Promise<void>;
}): JSX.Element {
  const show = useOverlay();
  const title = t.revokeNamed(name);
  return (
    <Button
      tone="bare"
      data-dangerous
      aria-label={title}
      onClick={() => show(<Confirmation title={title} warning={warning} verb={common.revoke} run={run} />)}
    >
      {common.revoke}
    </Button>
  );
}
