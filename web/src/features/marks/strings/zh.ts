import type { english } from "./en";

export const chinese: typeof english = {
  favourite: "收藏",
  rating: "评分",
  stars: (number) => `${number} 星`,
};
