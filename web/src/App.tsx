import type { Door } from "./adapters/connecting/door";
import type { AppParts } from "./adapters/launch";
import type { Session } from "./adapters/session";
import { ErrorBoundary } from "./components/ErrorBoundary";
import { OverlayHost } from "./components/Overlay";
import { AccountContext, ServicesContext, SessionContext, useObservable } from "./hooks";
import { Shell } from "./screens/shell/Shell";
import { Gateway } from "./screens/signin/Gateway";
import { LockScreen } from "./screens/signin/LockScreen";
import { SignInScreen } from "./screens/signin/SignInScreen";

export function App({ account, services }: AppParts): JSX.Element {
  const door = useObservable(account.door);
  return (
    <ServicesContext.Provider value={services}>
      <AccountContext.Provider value={account}>
        <ErrorBoundary navigation={services.navigation}>
          {door && <Behind key={door.number} door={door} />}
        </ErrorBoundary>
      </AccountContext.Provider>
    </ServicesContext.Provider>
  );
}

function Behind({ door }: { door: Door }): JSX.Element {
  const state = useObservable(door.state);
  if (state.stage === "open") return <SignedIn session={state.session} />;
  if (state.stage === "busy") return <Gateway isBusy />;
  return (
    <OverlayHost>
      {state.stage === "locked" ? (
        <LockScreen door={door} user={state.user} />
      ) : (
        <SignInScreen door={door} refusal={state.error} pairingCode={state.pairingCode} />
      )}
    </OverlayHost>
  );
}

/** Is drawn again when the owner changes what the user may do. */
function SignedIn({ session }: { session: Session }): JSX.Element {
  useObservable(session.profile);
  return (
    <SessionContext.Provider value={session}>
      <Shell />
    </SessionContext.Provider>
  );
}
