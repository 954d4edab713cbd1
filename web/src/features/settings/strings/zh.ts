import type { english } from "./en";

export const chinese: typeof english = {
  pages: {
    account: "账号",
    playback: "播放",
    storage: "存储空间",
    notifications: "通知",
    apps: "第三方应用",
    scrobbling: "同步听歌记录",
    shortcut: "分享到 Earshot",
    server: "服务器",
    library: "扫描资料库",
    backups: "数据与备份",
  },
  groups: { thisDevice: "本机设置", connections: "连接", library: "资料库", owner: "服务器管理" },
  askOwner: "如有需要，请联系服务器管理员。",
  language: "语言",
  theme: "外观",
  system: "跟随系统",
  themes: { light: "浅色", dark: "深色" },
};
