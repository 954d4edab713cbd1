import type { english } from "./en";

export const chinese: typeof english = {
  title: "发现",
  fromYourArtists: "资料库艺人的新碟",
  from: (service) => `来自 ${service}`,
  noReleases: "暂无新碟",
  noReleasesHint: "请稍后再来看看。",
  releasesOff: "新碟上架未开启",
  offHint: "Earshot 只会连接你已开启的外部服务。",
  askOwner: "请联系管理员开启。",
  owned: "已拥有",
  ownedCount: (number) => (number === 0 ? "暂未拥有" : `已拥有 ${number} 首`),
  openThere: "专辑详情",
  noResultsHint: "换个关键词试试。",

  servicesTitle: "外部服务",
  servicesHint: "这些服务由服务器统一连接。密钥加密保存，不会发送到任何设备。",
  services: {
    spotify: { name: "Spotify", purpose: "新碟上架", hint: "需要在 developer.spotify.com 创建自己的应用。" },
    listenBrainz: {
      name: "ListenBrainz",
      purpose: "新碟上架与听歌记录同步",
      hint: "无需密钥。每位用户可在“我的 → 同步听歌记录”中连接自己的账号。",
    },
    lastFM: {
      name: "Last.fm",
      purpose: "听歌记录同步与艺人简介",
      hint: "需要在 last.fm/api/account/create 申请自己的 API Key。会将用户查看的艺人名称发送给 Last.fm。",
    },
    netEase: { name: "网易云", purpose: "搜索与播放", hint: "需要自行部署网易云音乐网关。" },
    radioBrowser: { name: "radio-browser", purpose: "电台目录", hint: "播放时会向该服务上报所听的电台。" },
    lrclib: { name: "LRCLIB", purpose: "补全歌词", hint: "会将缺少歌词的歌曲名称发送给 LRCLIB。" },
  },
  clientID: "Client ID",
  clientSecret: "Client Secret",
  apiKey: "API Key",
  sharedSecret: "Shared Secret",
  gateway: "网关地址",
  mirror: "镜像地址（可选）",
  cookie: "MUSIC_U Cookie（可选）",
  disconnect: "断开连接",
  contact: {
    title: "联系方式",
    hint: "MusicBrainz、ListenBrainz 和维基百科要求提供管理员的联系方式，填写后维基百科的请求限额更高。此信息只发送给外部服务，不会发送给播客或电台。",
    address: "电子邮箱或网址（可选）",
    unusable: "请填写电子邮箱或网址，例如 me@example.com。",
  },
  scrobbling: {
    hint: "将听歌记录同步到 ListenBrainz。令牌可在 listenbrainz.org/settings 获取。",
    token: "用户令牌",
    connect: "连接",
    connectedAs: (account) => `听歌记录将同步到 ${account}。`,
    waiting: (number) => `${number} 条记录待同步`,
    refused: "ListenBrainz 令牌已失效。填写新令牌后将继续同步。",
    paused: (reason) =>
      `ListenBrainz 暂不接受你的听歌记录：“${reason}”令牌仍然有效，请前往 listenbrainz.org 处理，之后将继续同步。`,
  },
  lastFM: {
    hint: "将听歌记录同步到你的 Last.fm 账号。",
    approvalHint: "请在 Last.fm 授权后返回此页面。",
    open: "前往 Last.fm",
    finish: "完成",
    refused: "Last.fm 授权已失效。重新连接后将继续同步。",
    paused: (reason) => `Last.fm 暂不接受你的听歌记录：“${reason}”记录已保存，稍后将自动重试。`,
  },
  biography: {
    title: "艺人简介",
    more: "展开",
    less: "收起",
    credit: "来自 Last.fm（CC BY-SA）",
  },

  // The server's words are English, but they name the service and the cause.
};
