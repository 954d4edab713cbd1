import "./ConnectionProblem.css";
import type { ConnectionFailure, ServerAddress } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { useAccount } from "../account/useAccount";
import { t } from "./strings";

/** Why an address is of no use. A browser hides a bad certificate, and opening the address shows it. */
export function ConnectionProblem({ failure }: { failure: ConnectionFailure }): JSX.Element {
  const { problem, address } = failure;
  const mayBeCertificate =
    address.url.startsWith("https:") && ["unreachable", "certificate"].includes(problem);
  return (
    <div className="problem connection-problem">
      <p role="alert">{t.problems[problem](address.name)}</p>
      {mayBeCertificate && <OwnAppLink address={address} />}
    </div>
  );
}

/** The same for the current server, with a way on if another has taken its place. */
export function CurrentProblem({ failure }: { failure: ConnectionFailure }): JSX.Element {
  const account = useAccount();
  return (
    <>
      <ConnectionProblem failure={failure} />
      {failure.problem === "anotherServer" && (
        <Button onClick={() => account.connect(failure.address.url)}>{t.useThatServer}</Button>
      )}
    </>
  );
}

export function OwnAppLink({ address }: { address: ServerAddress }): JSX.Element {
  return (
    <a className="connection-link" href={address.url} target="_blank" rel="noreferrer">
      {t.openOwnApp(address.name)}
    </a>
  );
}
