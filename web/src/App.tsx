import type { Services } from "./adapters/launch";
import { ServicesContext, SessionContext, useObservable } from "./hooks";
import { Shell } from "./screens/shell/Shell";
import { SignInScreen } from "./screens/signin/SignInScreen";

export function App({ services }: { services: Services }): JSX.Element {
  const session = useObservable(services.account.session);
  return (
    <ServicesContext.Provider value={services}>
      {session ? (
        <SessionContext.Provider value={session}>
          <Shell />
        </SessionContext.Provider>
      ) : (
        <SignInScreen />
      )}
    </ServicesContext.Provider>
  );
}
