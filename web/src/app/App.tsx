import type { ServerLogin } from "../features/account/adapters/serverLogin";
import { LockScreen } from "../features/account/LockScreen";
import { SignInLayout } from "../features/account/SignInLayout";
import { SignInScreen } from "../features/account/SignInScreen";
import { AccountContext } from "../features/account/useAccount";
import { MusicDragProvider } from "../features/dragging/MusicDragProvider";
import type { Session } from "../features/session/adapters/session";
import { SessionContext } from "../features/session/useSession";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { OverlayHost } from "../ui/Overlay";
import { useObservable } from "../ui/useObservable";
import { ServicesContext } from "../ui/useServices";
import type { AppParts } from "./adapters/launch";
import { Shell } from "./Shell";

export function App({ account, services }: AppParts): JSX.Element {
  const login = useObservable(account.login);
  return (
    <ServicesContext.Provider value={services}>
      <AccountContext.Provider value={account}>
        <ErrorBoundary navigation={services.navigation}>
          {login && <LoginStage key={login.number} login={login} />}
        </ErrorBoundary>
      </AccountContext.Provider>
    </ServicesContext.Provider>
  );
}

function LoginStage({ login }: { login: ServerLogin }): JSX.Element {
  const state = useObservable(login.state);
  if (state.stage === "open") return <SignedIn session={state.session} />;
  if (state.stage === "busy") return <SignInLayout isBusy />;
  return (
    <OverlayHost>
      {state.stage === "locked" ? (
        <LockScreen login={login} user={state.user} />
      ) : (
        <SignInScreen login={login} refusal={state.error} pairingCode={state.pairingCode} />
      )}
    </OverlayHost>
  );
}

/** Is drawn again when the owner changes what the user may do. */
function SignedIn({ session }: { session: Session }): JSX.Element {
  useObservable(session.profile);
  return (
    <SessionContext.Provider value={session}>
      <MusicDragProvider>
        <Shell />
      </MusicDragProvider>
    </SessionContext.Provider>
  );
}
