import { count } from "../../../ui/strings/numbers";

export const english = {
  favourite: "Favourite",
  rating: "Rating",
  stars: (number: number): string => count(number, "star"),
};
