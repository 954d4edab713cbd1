import type { english } from "./en";

export const chinese: typeof english = {
  shortcuts: "键盘快捷键",
  keys: {
    togglePlay: "播放或暂停",
    skip: "快退或快进",
    previousOrNext: "上一首或下一首",
    undo: "撤销",
    menu: "打开一行的菜单",
    move: "移动一行",
    remove: "移除一行",
  },
};
