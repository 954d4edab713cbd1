import { useState } from "react";
import type { ImportDecision, UnmatchedItem } from "../../../generated/swift";
import type { RequestError } from "../../../platform/server/requestError";
import { useAction } from "../../../ui/useAction";
import { useSession } from "../../session/useSession";
import { itemKey } from "../itemKey";

interface Review {
  decide: (decisions: ImportDecision[]) => void;
  /** Whether its decision is on its way to the server. */
  isSending: (item: UnmatchedItem) => boolean;
  error: RequestError | undefined;
}

/** Sends decisions without making the listener wait for each. */
export function useReview(id: string): Review {
  const { importsAPI } = useSession();
  const { run, error } = useAction();
  const [sending, setSending] = useState<ImportDecision[][]>([]);
  const keys = new Set(sending.flat().map(itemKey));

  function decide(decisions: ImportDecision[]): void {
    setSending((others) => [...others, decisions]);
    run(async () => {
      try {
        await importsAPI.review(id, decisions);
      } finally {
        setSending((all) => all.filter((other) => other !== decisions));
      }
    });
  }

  return { decide, isSending: (item) => keys.has(itemKey(item)), error };
}
