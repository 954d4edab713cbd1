import type { english } from "./en";

export const chinese: typeof english = {
  shortcuts: "键盘快捷键",
  keys: {
    togglePlay: "播放或暂停",
    skip: "快退或快进",
    previousOrNext: "上一首或下一首",
    undo: "撤销",
    browse: "在列表中移动",
    selectAll: "全选",
    menu: "打开所选项的菜单",
    move: "移动所选项",
    remove: "移除所选项",
  },
};
