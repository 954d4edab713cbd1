import type { ErrorCode } from "../generated/swift";
import type { Strings } from "./en";

function digits(number: number): string {
  return number.toLocaleString("zh");
}

const errors: Partial<Record<ErrorCode | "offline", string>> = {
  offline: "无法连接服务器。请检查网络，并确认服务器正在运行。",
  wrongPassword: "用户名或密码不正确。",
  wrongSetupCode: "此设置链接无效。请使用服务器最近一次显示的链接。",
  alreadySetUp: "此服务器已有所有者，请直接登录。",
  unusableUsername: "用户名需要 1 到 64 个字符。",
  unusablePassword: "密码需要 8 到 1024 个字符。",
  signInNeeded: "登录已失效，请重新登录。",
  ownerOnly: "只有服务器的所有者可以这样做。",
  notFound: "资料库中已没有此内容。",
  serverFault: "服务器出错了，原因请查看服务器日志。",
};

export const chinese: Strings = {
  languageTag: "zh-Hans",
  cannotStart: "Earshot 无法启动",
  cannotStartHint: "请检查网络后重新载入。如果仍然不行，请更新浏览器。",
  tryAgain: "重试",
  loading: "正在载入",
  offline: "无法连接服务器，正在显示本机保存的内容。",

  mainNavigation: "主导航",
  tabs: { library: "聆听", create: "创作", you: "我的" },

  signIn: "登录",
  signInHint: "登录后即可聆听你的音乐。",
  username: "用户名",
  password: "密码",
  passwordHint: "至少 8 个字符。",
  showPassword: "显示输入的内容",
  setUp: "欢迎使用 Earshot",
  setUpHint: "设置用户名和密码，你将成为这台服务器的所有者。",
  createAccount: "创建账户",
  unclaimed: "这台服务器还没有所有者。请打开它启动时显示的链接，或扫描二维码。",

  library: "资料库",
  artists: "艺人",
  albums: "专辑",
  artistKinds: { various: "群星", unknown: "未知艺人" },
  artistCount: (number) => `${digits(number)} 位艺人`,
  albumCount: (number) => `${digits(number)} 张专辑`,
  trackCount: (number) => `${digits(number)} 首`,
  minutes: (number) =>
    number < 60 ? `${number} 分钟` : `${Math.floor(number / 60)} 小时 ${number % 60} 分钟`,
  disc: (number) => `第 ${number} 碟`,
  playAlbum: "播放专辑",
  earlierArtists: "前面的艺人",
  laterArtists: "后面的艺人",
  emptyLibrary: "还没有音乐",
  emptyLibraryHint: "把音乐放进服务器的音乐文件夹，然后重新扫描。",
  firstScan: "正在查找你的音乐",
  firstScanHint: "找到的专辑会陆续出现在这里。",

  nowPlaying: "正在播放",
  openPlayer: "打开播放器",
  closePlayer: "收起播放器",
  play: "播放",
  pause: "暂停",
  next: "下一首",
  previous: "上一首",
  position: "播放进度",
  positionOf: (position, length) => `${position}，共 ${length}`,
  upNext: "接下来播放",
  nothingNext: "播放一首歌后，同一专辑的其余曲目会排在这里。",
  endOfQueue: "这是最后一首。",
  andMore: (number) => `还有 ${digits(number)} 项`,
  cannotPlay: (title, cause) => `无法播放“${title}”。${cause}`,
  faults: {
    offline: "无法连接服务器。请检查网络，然后点按播放。",
    server: "服务器出错了，原因请查看服务器日志。",
    missing: "文件不见了。请检查硬盘是否已连接。",
    changed: "文件正在被修改，请稍后再试。",
    undecodable: "文件似乎已损坏。",
  },

  createTitle: "暂时还不能创作",
  createHint: "当前版本可以播放你的音乐。以后，你可以在这里用自己的资料制作播客。",

  owner: "所有者",
  listener: "听众",
  signOut: "退出登录",
  scanning: "正在扫描",
  scanProgress: (done, total) => `${digits(done)} / ${digits(total)}`,
  scanNow: "扫描更改",
  stopScan: "停止",
  scanStarted: "已开始扫描",
  scanFailed: (cause) => `上次扫描失败：${cause}。`,
  skipped: (number) => `${digits(number)} 个文件无法读取`,
  skipReasons: {
    cannotOpen: "无法打开。请检查权限，以及硬盘是否已连接。",
    empty: "文件是空的，请重新拷贝。",
    damaged: "文件已损坏或不是音频，请重新拷贝。",
    tooSlow: "读取超时，下次扫描会再试。",
    needsFFmpeg: "此格式需要 FFmpeg，请在服务器上安装。",
  },
  server: "服务器",
  address: "地址",
  version: "版本",
  insecure:
    "当前地址使用的是 HTTP。音乐可以正常播放，但离线打开应用需要 HTTPS，多数浏览器安装应用也需要。可以在服务器前加一个反向代理来启用。",

  error: (error) =>
    error.code === "tooManyAttempts"
      ? `尝试次数过多，请在 ${error.retryAfterMinutes} 分钟后再试。`
      : (errors[error.code] ?? error.message),
};
