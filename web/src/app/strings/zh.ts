import type { english } from "./en";

export const chinese: typeof english = {
  cannotStart: "Earshot 无法启动",
  cannotStartHint: "请检查网络后刷新页面。如果仍无法启动，请升级浏览器。",

  mainNavigation: "主导航",

  allPlaylists: "全部歌单",
  skipToPage: "跳到主要内容",
  sectionSwitch: "栏目",
  refresh: "刷新资料库",
  upToDate: "资料库已是最新",
};
