import type { ListChoice } from "../../generated/swift";
import { useObservable } from "../../ui/useObservable";
import { useSession } from "../session/useSession";

const noChoice: ListChoice = { flags: [] };

/** How the listener has sorted and filtered the list of that name. It is kept on the device. */
export function useListChoice(name: string): [ListChoice, (choice: ListChoice) => void] {
  const { choices } = useSession().listsAPI;
  const choice = useObservable(choices)[name] ?? noChoice;
  return [choice, (next) => choices.set({ ...choices.get(), [name]: next })];
}

export function countOfFilters({ flags, genre, decade, region }: ListChoice): number {
  return [...flags, genre, decade, region].filter(Boolean).length;
}

export function withoutFilters({ sort, seed }: ListChoice): ListChoice {
  return { sort, seed, flags: [] };
}
