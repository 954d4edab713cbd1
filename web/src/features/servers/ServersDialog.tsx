import "./ServersDialog.css";
import type { KnownServer } from "../../generated/swift";
import { IconButton } from "../../ui/Button";
import { Choice, Choices } from "../../ui/Choices";
import { Confirmation } from "../../ui/Confirmation";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useOverlay } from "../../ui/Overlay";
import { useAccount, useServerDirectory } from "../account/useAccount";
import { useAddressDialog } from "./ServerAddressDialog";
import { t } from "./strings";

/** The servers that this device remembers. It needs none of them to answer. */
export function ServersDialog(): JSX.Element {
  const { directory } = useAccount();
  const { servers, current } = useServerDirectory();
  const show = useOverlay();
  const editAddress = useAddressDialog();

  function choose({ number }: KnownServer): void {
    show(undefined);
    directory.send({ type: "choose", server: number });
  }

  return (
    <Dialog title={t.servers} className="servers" onClose={() => show(undefined)}>
      <Choices>
        {servers.map((server) => (
          <li key={server.number} className="servers-row">
            <button
              type="button"
              aria-current={server.number === current?.number}
              onClick={() => choose(server)}
            >
              <Icon name={server.number === current?.number ? "chosen" : "server"} />
              <span>
                <span className="one-line">{server.home.name}</span>
                {server.away && <span className="one-line quiet">{server.away.name}</span>}
              </span>
            </button>
            <IconButton
              icon="more"
              label={t.about(server.home.name)}
              onClick={() => show(<ServerMenu server={server} />)}
            />
          </li>
        ))}
        <Choice icon="add" label={t.addServer} onChoose={() => editAddress(undefined, false)} />
      </Choices>
    </Dialog>
  );
}

function ServerMenu({ server }: { server: KnownServer }): JSX.Element {
  const account = useAccount();
  const show = useOverlay();
  const editAddress = useAddressDialog();
  const confirmation = (
    <Confirmation
      title={t.forget}
      detail={server.home.name}
      warning={t.forgetWarning}
      verb={t.forgetVerb}
      run={() => account.forget(server)}
    />
  );
  return (
    <Dialog title={server.home.name} onClose={() => show(undefined)}>
      <Choices>
        <Choice icon="edit" label={t.homeAddress} onChoose={() => editAddress(server.number, false)} />
        <Choice
          icon={server.away ? "edit" : "add"}
          label={t.awayAddress}
          onChoose={() => editAddress(server.number, true)}
        />
        <Choice icon="delete" label={t.forget} isDangerous onChoose={() => show(confirmation)} />
      </Choices>
    </Dialog>
  );
}
