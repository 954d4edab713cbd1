import { digits } from "../../../ui/strings/numbers";
import type { english } from "./en";

export const chinese: typeof english = {
  select: "多选",
  count: (number) => `已选 ${digits(number)} 项`,
  all: "全选",
  first: (number) => `前 ${number} 项`,
  selecting: "正在选择…",
  none: "全不选",
  actions: "操作",
  end: "退出多选",
};
