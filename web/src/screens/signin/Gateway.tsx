import "./Gateway.css";
import type { ReactNode } from "react";
import { Icon } from "../../components/Icon";
import { useOverlay } from "../../components/Overlay";
import { useLobby } from "../../hooks";
import { t } from "../../strings";
import { useAddressVerdict } from "../servers/AddressDialog";
import { ServersDialog } from "../servers/ServersDialog";

interface Props {
  title?: string;
  hint?: string;
  /** While a sign-in opens or closes, there is nothing to choose. */
  isBusy?: boolean;
  children?: ReactNode;
}

/** The frame of the screens before the library, from which another server can always be chosen. */
export function Gateway({ title = "Earshot", hint, isBusy, children }: Props): JSX.Element {
  const show = useOverlay();
  const name = useLobby().address?.name ?? "";
  useAddressVerdict();
  return (
    <main className="gateway" aria-busy={isBusy}>
      <img src="icon.svg" alt="" />
      <h1>{title}</h1>
      {hint && <p>{hint}</p>}
      {children}
      {!isBusy && (
        <button
          type="button"
          className="gateway-server"
          aria-label={t.connecting.changeServer(name)}
          onClick={() => show(<ServersDialog />)}
        >
          <Icon name="server" />
          <span className="one-line">{name}</span>
          <b>{t.connecting.change}</b>
        </button>
      )}
    </main>
  );
}
