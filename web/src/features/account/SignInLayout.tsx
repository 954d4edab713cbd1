import "./SignInLayout.css";
import type { ReactNode } from "react";
import { Icon } from "../../ui/Icon";
import { useOverlay } from "../../ui/Overlay";
import { useLinkedAddressResult } from "../servers/ServerAddressDialog";
import { ServersDialog } from "../servers/ServersDialog";
import { t } from "./strings";
import { useServerDirectory } from "./useAccount";

interface Props {
  title?: string;
  hint?: string;
  /** While a sign-in opens or closes, there is nothing to choose. */
  isBusy?: boolean;
  children?: ReactNode;
}

/** The frame of the screens before the library, from which another server can always be chosen. */
export function SignInLayout({ title = "Earshot", hint, isBusy, children }: Props): JSX.Element {
  const show = useOverlay();
  const name = useServerDirectory().address?.name ?? "";
  useLinkedAddressResult();
  return (
    <main className="sign-in" aria-busy={isBusy}>
      <img src="icon.svg" alt="" />
      <h1>{title}</h1>
      {hint && <p>{hint}</p>}
      {children}
      {!isBusy && (
        <button
          type="button"
          className="sign-in-server"
          aria-label={t.changeServer(name)}
          onClick={() => show(<ServersDialog />)}
        >
          <Icon name="server" />
          <span className="one-line">{name}</span>
          <b>{t.change}</b>
        </button>
      )}
    </main>
  );
}
