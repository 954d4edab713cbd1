import { preferredLanguages } from "../platform/browser/language";

/** Text between asterisks is what the device's own screens say, and is set in bold. */
const english = {
  languageTag: "en",
  title: "Set up this device",
  lead: "Trust your Earshot server once, and music can play offline, with passkeys and notifications too.",
  device: "Device",
  devices: { iphone: "iPhone", android: "Android", computer: "Computer" },
  getTitle: "Get the certificate",
  get: {
    iphone: "Use Safari for this, and tap *Allow* when it asks.",
    android:
      "It is saved in Downloads. If Android says that it must be installed in Settings, carry on below.",
    computer: "It is saved as *earshot-ca.crt*.",
  },
  download: "Download certificate",
  trustTitle: "Trust it",
  trust: (name: string) => ({
    iphone: [
      "Open *Settings*, tap *Profile Downloaded*, then *Install*.",
      "Go to *General › About › Certificate Trust Settings*.",
      `Switch on *${name}*, and come back here.`,
    ],
    android: [
      "Open *Settings*, and search for *CA certificate*. It is under *Encryption & credentials › Install a certificate*.",
      "Tap *Install anyway*, and choose *earshot-ca.crt*.",
      "Come back here.",
    ],
    computer: [
      `*Mac:* open the file. In Keychain Access, open “${name}” and choose Trust › Always Trust.`,
      "*Windows:* open the file, choose Install Certificate, and place it in Trusted Root Certification Authorities.",
      "*Chrome on Linux:* import it as trusted at chrome://certificate-manager.",
      "*Firefox:* import it in Settings › Privacy & Security › View Certificates › Authorities.",
    ],
  }),
  fingerprint: "SHA-256 fingerprint",
  compare:
    "The certificate's details on this device must show the fingerprint that the server printed when it started. If they differ, remove it.",
  openTitle: "Open Earshot",
  notTrusted: "Not trusted on this device yet",
  trusted: "This device trusts the server",
  open: "Open Earshot",
  installTitle: "Install the app",
  install: {
    iphone: "In Earshot, tap Safari's *Share* button, then *Add to Home Screen*. Sign in once more there.",
    android: "In Earshot, open Chrome's menu, and tap *Add to Home screen*, then *Install*.",
    computer:
      "In Earshot, click *Install* in the address bar of Chrome or Edge, or *File › Add to Dock* in Safari.",
  },
  caution:
    "The certificate is limited to this server's names and to private addresses, but not every device enforces that. Trust it only if you trust whoever runs the server.",
  skip: "Skip this, and only stream",
  noAuthority: {
    title: "There is nothing to trust",
    text: "This server has no certificate authority of its own. If it needs one for HTTPS, start it with --tls auto.",
  },
  noAnswer: {
    title: "The server did not answer",
    text: "Check that this device is on the same network, then reload the page.",
  },
};

const chinese: typeof english = {
  languageTag: "zh-Hans",
  title: "设置此设备",
  lead: "只需信任一次你的 Earshot 服务器，即可离线播放音乐，并使用通行密钥和通知。",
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
  compare: "此设备上证书详情中的指纹，必须与服务器启动时显示的一致。如不一致，请移除该证书。",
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
    "此证书仅限用于这台服务器的名称和内网地址，但并非所有设备都会执行这一限制。请只在信任服务器管理者时安装。",
  skip: "跳过，仅在线播放",
  noAuthority: {
    title: "无需信任证书",
    text: "这台服务器没有自己的证书颁发机构。如需用它启用 HTTPS，请加上 --tls auto 启动。",
  },
  noAnswer: { title: "服务器没有响应", text: "请确认此设备与服务器在同一网络，然后重新加载页面。" },
};

const language = preferredLanguages.find((tag) => /^(en|zh)\b/i.test(tag));

/** The guide's words, in the first of the browser's languages that it has. */
export const words = language?.toLowerCase().startsWith("zh") ? chinese : english;
