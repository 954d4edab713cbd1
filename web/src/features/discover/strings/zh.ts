import type { RequestError } from "../../../platform/server/requestError";
import type { english } from "./en";

const problems: Partial<Record<RequestError["code"], string>> = {
  badRequest: "填写的内容或文件无法使用，请检查后再试。",
  deadAddress: "无法从这个网址获取内容。请检查网址，或稍后再试。",
  notAFeed: "这不是播客的订阅源。请找标有 RSS 的链接。",
  notAudio: "这个网址不是可以转播的音频。请找电台的 MP3、AAC 流，或 PLS、M3U 文件。",
  notFound: "该服务没有此内容，请重新搜索。",
  notSetUp: "这项服务尚未开启，或还缺少设置。",
  privateAddress: "这个网址位于内网。如需允许，请用 --allow-private-addresses 启动服务器。",
  serviceBusy: "该服务正忙，请稍后再试。",
  serviceDown: "无法连接该服务。请稍后再试，或检查它的地址。",
  serviceRefused: "该服务拒绝了请求，请检查密钥或账号。",
};

export const chinese: typeof english = {
  title: "发现",
  fromYourArtists: "你的艺人的新作",
  from: (service) => `来自 ${service}`,
  noReleases: "暂无新发行",
  noReleasesHint: "该服务目前没有列出新专辑。",
  releasesOff: "新发行尚未开启",
  offHint: "在你开启之前，服务器不会访问任何外部服务。",
  askOwner: "服务器的所有者可以开启它。",
  owned: "已拥有",
  ownedCount: (number) => (number === 0 ? "资料库中还没有" : `已拥有 ${number} 首`),
  openThere: "关于这张专辑",
  noResultsHint: "换几个词，或少用几个词试试。",

  servicesTitle: "外部服务",
  servicesHint: "服务器会代替用户访问这些服务。密钥加密保存，不会发送到任何设备。",
  switchedOn: (names) => (names.length === 0 ? "未开启任何外部服务" : `已开启：${names.join("、")}`),
  services: {
    spotify: { name: "Spotify", purpose: "新发行", hint: "需要在 developer.spotify.com 创建自己的应用。" },
    listenBrainz: {
      name: "ListenBrainz",
      purpose: "新发行与收听记录",
      hint: "无需密钥。每位用户可在“我的”中连接自己的账号。",
    },
    netEase: { name: "网易云", purpose: "搜索与播放", hint: "通过你自己运行的网易云音乐网关。" },
    radioBrowser: { name: "radio-browser", purpose: "查找电台", hint: "播放其中的电台时会告知它。" },
    lrclib: { name: "LRCLIB", purpose: "补全歌词", hint: "会把没有歌词的曲目名称发送给它。" },
  },
  clientID: "Client ID",
  clientSecret: "Client Secret",
  gateway: "网关地址",
  mirror: "镜像地址（可选）",
  cookie: "你账号的 MUSIC_U Cookie（可选）",
  disconnect: "断开连接",
  contact: {
    title: "你的联系方式",
    hint: "MusicBrainz、ListenBrainz 和维基百科要求注明服务器的管理者，填写后维基百科允许更多请求。它只会发送给外部服务，不会发送给播客或电台。",
    address: "电子邮箱或网址（可选）",
    unusable: "请填写电子邮箱或网址，例如 me@example.com。",
  },
  scrobbling: {
    hint: "把你的收听记录发送到你的账号。令牌在 listenbrainz.org/settings。",
    token: "用户令牌",
    connect: "连接",
    connectedAs: (account) => `收听记录会发送到 ${account}。`,
    waiting: (number) => `${number} 条记录等待发送`,
    refused: "ListenBrainz 不再接受你的令牌。填写新的令牌后，等待中的记录会继续发送。",
    paused: (reason) =>
      `ListenBrainz 暂不接受你的收听记录：“${reason}”令牌没有问题。请到 listenbrainz.org 处理，等待中的记录会继续发送。`,
  },

  // The server's words are English, but they name the service and the cause.
  problem: ({ code, message }) => problems[code] && `${problems[code]}（${message}）`,
};
