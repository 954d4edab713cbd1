import { useEffect, useRef } from "react";
import type { Import } from "../../../generated/swift";
import { facts } from "../../../ui/facts";
import { dateAndTime } from "../../../ui/formatTime";
import { useQuery } from "../../../ui/useQuery";
import { useServices } from "../../../ui/useServices";
import { Page } from "../../navigation/Page";
import { useSession } from "../../session/useSession";
import { assignedAccounts, formatsOf, hasUsers, isConfirmed, titleOf } from "../importFacts";
import { LoadedImport } from "../LoadedImport";
import { t } from "../strings";
import { ChangesCard } from "./ChangesCard";
import { LeftOutCard } from "./LeftOutCard";
import { MatchesCard } from "./MatchesCard";
import { StatusCard } from "./StatusCard";
import { UsersCard } from "./UsersCard";

/** One import: its progress, its preview, or what it has added. */
export function StatusScreen({ id }: { id: string }): JSX.Element {
  const { data, error } = useQuery(useSession().importsAPI.status(id));
  const hasLeft = useLeavingWhenGone(data !== undefined, error?.code === "notFound");
  return (
    <Page title={data ? titleOf(data) : t.title} parent={{ name: "import" }}>
      {!hasLeft && <LoadedImport id={id}>{(shown) => <Details shown={shown} />}</LoadedImport>}
    </Page>
  );
}

/** Goes back to the list if the import is removed while it is shown, and says whether it has. */
function useLeavingWhenGone(isKnown: boolean, isGone: boolean): boolean {
  const { navigation, toasts } = useServices();
  const wasShown = useRef(false);
  const isLeaving = wasShown.current && isGone;
  useEffect(() => {
    if (isKnown && !isGone) wasShown.current = true;
  }, [isKnown, isGone]);
  useEffect(() => {
    if (!isLeaving) return;
    toasts.show(t.removed);
    navigation.back({ screen: { name: "import" } });
  }, [isLeaving, navigation, toasts]);
  return isLeaving;
}

function Details({ shown }: { shown: Import }): JSX.Element {
  const accounts = assignedAccounts(shown);
  const canAssign = shown.state === "matching" || shown.state === "ready";
  const hasCounts = accounts.length > 0 && (shown.state === "ready" || isConfirmed(shown));
  return (
    <div className="page-column">
      <p className="quiet">{facts(formatsOf(shown), dateAndTime(shown.createdAt))}</p>
      {!canAssign && <StatusCard shown={shown} />}
      {canAssign && hasUsers(shown) && <UsersCard shown={shown} />}
      {hasCounts && (
        <>
          <MatchesCard shown={shown} />
          {accounts.map((account) => (
            <ChangesCard key={account.number} shown={shown} account={account} />
          ))}
          <LeftOutCard shown={shown} />
        </>
      )}
      {canAssign && <StatusCard shown={shown} isPinned />}
    </div>
  );
}
