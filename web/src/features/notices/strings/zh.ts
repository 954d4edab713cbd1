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
    addToQueue: "已添加到播放队列",
    clearHistory: "已清除",
    clearSearches: "已清除",
    clearUpcoming: "已清除",
    rate: "已评分",
    create: "已新建",
    delete: "已删除",
    edit: "已保存",
    favourite: "已收藏",
    move: "已移动",
    playNext: "已添加到下一首播放",
    remove: "已移除",
    rename: "已重命名",
    unfavourite: "已取消收藏",
  },
  undo: (verb) => `撤销${verbs[verb]}`,
  addedTo: (playlist) => `已添加到“${playlist}”`,
  offerUndo: "撤销…",
  undone: ({ verb, subject }) => `已撤销${verbs[verb]}${subject && `“${subject}”`}`,
  troubles: {
    queueFull: "播放队列最多 20,000 首，部分歌曲未添加。请先移除一些歌曲。",
    playlistFull: "每个歌单最多 20,000 首，请新建歌单。",
    tooManyPlaylists: "歌单数量已达 2,000 个上限，请先删除部分歌单。",
    notOnDevice: "该内容未下载，请连接服务器后播放。",
    changeRefused: "更改未保存：歌单已满或已被删除。请检查后重试。",
  },
  otherDevice: "来自其他设备",
  otherTab: "来自其他标签页",
  carryOn: "在此播放",
};
