import type { EditVerb } from "../../../generated/swift";
import type { english } from "./en";

const verbs: Record<EditVerb, string> = {
  addToPlaylist: "添加",
  addToQueue: "添加",
  clearHistory: "清除已播放",
  clearSearches: "清除搜索记录",
  clearUpcoming: "清除待播放",
  rate: "评分",
  create: "新建",
  delete: "删除",
  edit: "编辑",
  favourite: "收藏",
  move: "移动",
  playNext: "添加",
  remove: "移除",
  rename: "重命名",
  unfavourite: "取消收藏",
};

export const chinese: typeof english = {
  done: {
    addToPlaylist: "已添加",
    addToQueue: "已加入队列",
    clearHistory: "已清除",
    clearSearches: "已清除",
    clearUpcoming: "已清除",
    rate: "已评分",
    create: "已新建",
    delete: "已删除",
    edit: "已保存",
    favourite: "已收藏",
    move: "已移动",
    playNext: "将在下一首播放",
    remove: "已移除",
    rename: "已重命名",
    unfavourite: "已取消收藏",
  },
  undo: (verb) => `撤销${verbs[verb]}`,
  addedTo: (playlist) => `已添加到“${playlist}”`,
  offerUndo: "撤销…",
  undone: ({ verb, subject }) => `已撤销${verbs[verb]}${subject && `“${subject}”`}`,
  troubles: {
    queueFull: "队列最多容纳 20,000 首，部分歌曲没有加入。请先移除一些。",
    playlistFull: "一个歌单最多容纳 20,000 首，请另建一个歌单。",
    tooManyPlaylists: "最多可以有 2,000 个歌单，请先删除一个。",
    notOnDevice: "这些内容不在本机，连上服务器后才能播放。",
    changeRefused: "服务器没有接受一项更改：该歌单已满或已不存在。请检查后重试。",
  },
  otherDevice: "在另一台设备上",
  otherTab: "在另一个标签页",
  carryOn: "继续播放",
};
