import type { english } from "./en";

export const chinese: typeof english = {
  offline: "无法连接服务器，当前显示离线内容。",
  tabs: { listen: "收听", create: "创作", you: "我的" },
  sections: { home: "首页", library: "资料库", queue: "播放队列" },
};
