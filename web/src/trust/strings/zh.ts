import type { english } from "./en";

export const chinese: typeof english = {
  title: "设置此设备",
  lead: "安装服务器证书后，即可使用离线播放、通行密钥和通知。",
  device: "设备",
  devices: { iphone: "iPhone", android: "Android", computer: "电脑" },
  getTitle: "获取证书",
  get: {
    iphone: "请使用 Safari 浏览器，并在询问时轻点*允许*。",
    android: "文件会保存到“下载”。如果系统提示必须在“设置”中安装，请继续下一步。",
    computer: "文件会保存为 *earshot-ca.crt*。",
  },
  download: "下载证书",
  trustTitle: "信任证书",
  trust: (name) => ({
    iphone: [
      "打开*设置*，轻点*已下载描述文件*，再轻点*安装*。",
      "前往*通用 › 关于本机 › 证书信任设置*。",
      `开启 *${name}*，然后回到此页。`,
    ],
    android: [
      "打开*设置*，搜索 *CA 证书*。它位于*加密与凭据 › 安装证书*中。",
      "点按*仍然安装*，选择 *earshot-ca.crt*。",
      "回到此页。",
    ],
    computer: [
      `*Mac：*打开文件，在“钥匙串访问”中打开“${name}”，选择“信任 › 始终信任”。`,
      "*Windows：*打开文件，选择“安装证书”，放入“受信任的根证书颁发机构”。",
      "*Linux 上的 Chrome：*在 chrome://certificate-manager 中导入为可信证书。",
      "*Firefox：*在“设置 › 隐私与安全 › 查看证书 › 证书颁发机构”中导入。",
    ],
  }),
  fingerprint: "SHA-256 指纹",
  compare: "请核对证书详情中的指纹是否与服务器启动时显示的一致。如不一致，请移除该证书。",
  openTitle: "打开 Earshot",
  notTrusted: "此设备尚未信任服务器",
  trusted: "此设备已信任服务器",
  open: "打开 Earshot",
  installTitle: "安装应用",
  install: {
    iphone: "在 Earshot 中轻点 Safari 的*共享*按钮，选择*添加到主屏幕*，然后在应用中再登录一次。",
    android: "在 Earshot 中打开 Chrome 菜单，点按*添加到主屏幕*，再点按*安装*。",
    computer: "在 Earshot 中点击 Chrome 或 Edge 地址栏里的*安装*，或 Safari 的*文件 › 添加到程序坞*。",
  },
  caution:
    "此证书仅限用于这台服务器的名称和内网地址，但并非所有设备都会执行这一限制。请只在信任服务器管理员时安装。",
  skip: "跳过，仅在线播放",
  noAuthority: {
    title: "无需安装证书",
    text: "这台服务器没有自己的证书颁发机构。如需用它启用 HTTPS，请加上 --tls auto 启动。",
  },
  noAnswer: { title: "无法连接服务器", text: "请确认此设备与服务器在同一网络，然后重新加载页面。" },
};
