import { useMemo } from "react";
import type { Playlist, RuleEditorEvent, RulesView } from "../../generated/swift";
import { useObservable } from "../../ui/useObservable";
import { useSession } from "../session/useSession";

interface RuleDraft extends RulesView {
  name: string;
  isChanged: boolean;
  edit: (event: RuleEditorEvent | undefined, name?: string) => void;
  discard: () => void;
}

/** A smart playlist as it stands in the editor. Changes are kept on the device until they are saved or discarded. */
export function useRuleDraft(playlist: Playlist | undefined): RuleDraft {
  const { playlistsAPI, queryEditing } = useSession();
  const { ruleDrafts } = playlistsAPI;
  const key = playlist?.id ?? "";
  const draft = useObservable(ruleDrafts)[key];
  const rules = draft?.query ?? playlist?.rules;
  const view = useMemo(() => queryEditing.editRules(rules), [queryEditing, rules]);
  const name = draft?.name ?? playlist?.name ?? "";
  const keep = (next: typeof draft): void => ruleDrafts.set({ ...ruleDrafts.get(), [key]: next });
  return {
    ...view,
    name,
    isChanged: draft !== undefined,
    edit: (event, newName = name) =>
      keep({ name: newName, query: event ? queryEditing.editRules(view.query, event).query : view.query }),
    discard: () => keep(undefined),
  };
}
