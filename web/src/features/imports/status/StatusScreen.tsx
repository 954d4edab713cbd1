import { useEffect, useRef, useState } from "react";
import type { Import } from "../../../generated/swift";
import { scrollToTop } from "../../../platform/browser/viewport";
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
  const [stage, setStage] = useState<"loading" | "shown" | "leaving">("loading");
  if (stage === "loading" && isKnown && !isGone) setStage("shown");
  if (stage === "shown" && isGone) setStage("leaving");
  const isLeaving = stage === "leaving";
  useEffect(() => {
    if (!isLeaving) return;
    toasts.show(t.removed);
    const list = { screen: { name: "import" } } as const;
    // Going back would only close the full player.
    if (navigation.route.get().isPlayerOpen) navigation.replace({ ...list, isPlayerOpen: true });
    else navigation.back(list);
  }, [isLeaving, navigation, toasts]);
  return isLeaving;
}

/** Confirming or discarding moves the status from the foot of the preview to the top of the page. */
function useScrollingToStatus(isPreview: boolean): void {
  const wasPreview = useRef(isPreview);
  useEffect(() => {
    if (wasPreview.current && !isPreview) scrollToTop();
    wasPreview.current = isPreview;
  }, [isPreview]);
}

function Details({ shown }: { shown: Import }): JSX.Element {
  const accounts = assignedAccounts(shown);
  const isPreview = shown.state === "matching" || shown.state === "ready";
  const hasCounts = accounts.length > 0 && (shown.state === "ready" || isConfirmed(shown));
  useScrollingToStatus(isPreview);
  return (
    <div className="page-column">
      <p className="quiet">{facts(formatsOf(shown), dateAndTime(shown.createdAt))}</p>
      {!isPreview && <StatusCard shown={shown} />}
      {isPreview && hasUsers(shown) && <UsersCard shown={shown} />}
      {hasCounts && (
        <>
          <MatchesCard shown={shown} />
          {accounts.map((account) => (
            <ChangesCard key={account.number} shown={shown} account={account} />
          ))}
          <LeftOutCard shown={shown} />
        </>
      )}
      {isPreview && <StatusCard shown={shown} isPinned />}
    </div>
  );
}
