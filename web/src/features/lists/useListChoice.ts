import { useObservable } from "../../ui/useObservable";
import { useSession } from "../session/useSession";
import type { ListChoice } from "./listChoice";

const noChoice: ListChoice = { filters: {} };

export function useListChoice(name: string): [ListChoice, (choice: ListChoice) => void] {
  const { choices } = useSession().listsAPI;
  const choice = useObservable(choices)[name] ?? noChoice;
  return [choice, (next) => choices.set({ ...choices.get(), [name]: next })];
}
