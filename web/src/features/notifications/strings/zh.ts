import type { english } from "./en";

export const chinese: typeof english = {
  push: {
    topics: { ready: "单集制作完成", review: "单集待审阅", failed: "单集制作失败" },
    obstacles: {
      insecure: "通知功能需要 HTTPS，请通过 HTTPS 地址打开 Earshot。",
      notInstalled: "在 iPhone 和 iPad 上，安装后才能收到通知。请点击“共享”，再选“添加到主屏幕”。",
      unsupported: "此浏览器不支持推送通知。",
      denied: "通知已被禁止。请在浏览器的网站设置中允许，然后刷新页面。",
      noService: "无法连接浏览器的推送服务。请检查网络和隐私设置。",
    },
  },
};
