import type { english } from "./en";

export const chinese: typeof english = {
  push: {
    title: "通知",
    topics: { ready: "单集做好时", review: "单集等待审阅时", failed: "单集制作失败时" },
    obstacles: {
      insecure: "浏览器只允许 HTTPS 地址发送通知，而当前地址是 HTTP。",
      notInstalled: "在 iPhone 和 iPad 上，安装后才能收到通知。请点按“共享”，再选“添加到主屏幕”。",
      unsupported: "此浏览器不支持推送通知。",
      denied: "通知已被禁止。请在浏览器的网站设置中允许，然后重新载入。",
      noService: "此浏览器连不上它的推送服务。请检查网络和浏览器的隐私设置。",
    },
  },
};
