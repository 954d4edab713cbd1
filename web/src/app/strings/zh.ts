import type { english } from "./en";

export const chinese: typeof english = {
  cannotStart: "Earshot 无法启动",
  cannotStartHint: "请检查网络后重新载入。如果仍然不行，请更新浏览器。",

  mainNavigation: "主导航",

  sectionSwitch: "分区",
  refresh: "刷新资料库",
  upToDate: "资料库已是最新",
};
