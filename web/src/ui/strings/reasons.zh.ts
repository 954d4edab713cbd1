/** Every refusal that a user can get from the server. */

import type {
  ErrorReason,
  FailureCause,
  LibraryContentKind,
  ServiceSetting,
  WebAddressKind,
} from "../../generated/swift";
import { afterColon, causeText } from "./causes.zh";
import { queryProblemText } from "./queryProblems.zh";
import { tagFields } from "./tagFields.zh";
import type { Translations } from "./translations";

const contentKinds: Record<LibraryContentKind, string> = {
  album: "这张专辑",
  artist: "这位艺人",
  cover: "这张封面",
  edit: "这项修改",
  episode: "此单集",
  folder: "此文件夹",
  genre: "此流派",
  item: "此内容",
  recording: "此录音",
  station: "此电台",
  track: "这首歌曲",
};

const addressKinds: Record<WebAddressKind, string> = {
  feed: "订阅源",
  homePage: "主页",
  server: "服务器",
  station: "电台",
};

const settingNames = {
  writer: "AI 模型",
  speechService: "语音服务",
  modelHub: "音色下载源",
  paymentLink: "付款链接",
};

function settingName(setting: ServiceSetting): string {
  return setting.type === "service" ? `${setting.name} ` : settingNames[setting.type];
}

function inBrackets(text: string | undefined): string {
  return text ? `（${text}）` : "";
}

function causeInBrackets(cause: FailureCause | undefined): string {
  return inBrackets(cause && causeText(cause));
}

function httpsAdvice(secureAddress: string | undefined, trustAddress: string | undefined): string {
  let wayOut = "需要管理员用 --tls auto 或 --tls-cert 启用 HTTPS，或使用 Tailscale 等 VPN。";
  if (secureAddress) wayOut = `请改用 ${secureAddress}。`;
  if (secureAddress && trustAddress) wayOut = `请先在 ${trustAddress} 设置此设备，再使用 ${secureAddress}。`;
  return `不能从互联网通过未加密连接发送密码。${wayOut}如果使用了反向代理，服务器需要加上 --trust-proxy。`;
}

export const reasons: Translations<ErrorReason> = {
  // Accounts
  passwordLength: ({ minimum, maximum }) => `密码长度须为 ${minimum} 到 ${maximum} 个字符。`,
  wrongSetupLink: () => "此设置链接无效。请使用服务器最近一次显示的链接。",
  alreadySetUp: () => "此服务器已有管理员，请直接登录。",
  appPasswordNameLength: ({ limit }) => `应用密码的名称须为 1 到 ${limit} 个字符。`,
  tooManyAppPasswords: ({ limit }) => `应用密码最多 ${limit} 个，请先停用一个。`,
  usernameLength: ({ limit }) => `用户名长度须为 1 到 ${limit} 个字符。`,
  usernameTaken: () => "已有同名用户，请换一个名字。",
  tooManyUsers: ({ limit }) => `用户最多 ${limit} 位，请先移除一位。`,
  userNotFound: () => "找不到此用户。",
  ownerPermissionsFixed: () => "管理员始终拥有全部权限。",
  ownPasswordNotResettable: () => "请在“我的 → 账号”中修改自己的密码。",
  ownerNotRemovable: () => "无法移除管理员。",
  musicFolderNotFound: () => "其中一个音乐文件夹已不存在，请重新选择。",
  tooManyPasskeys: ({ limit }) => `通行密钥最多 ${limit} 个，请先移除一个。`,
  passkeyNotAdded: () => "此通行密钥无效，或请求已过期。请重试。",
  passkeyNotAccepted: () => "服务器不接受这个通行密钥，请使用密码。",
  signInBusy: () => "正在登录的人太多，请重试。",
  tooManyFailedAttempts: ({ seconds }) => `尝试次数过多，请在 ${Math.ceil(seconds / 60)} 分钟后再试。`,
  qrReaderBusy: () => "服务器正在识别其他二维码，请重试。",
  noQRCode: () => "图片中没有二维码。请换一张更近、更清晰的。",
  wrongPassword: () => "用户名或密码不正确。",
  signInCodeExpired: () => "此登录码已用过或已过期。请在“我的 → 服务器”中重新生成。",
  signInNeeded: () => "登录已失效，请重新登录。",
  ownerOnly: () => "只有管理员可以执行此操作。",
  editingNotAllowed: () => "你没有编辑资料库的权限，请联系管理员开通。",
  creatingNotAllowed: () => "你没有制作单集的权限，请联系管理员开通。",
  httpsNeeded: ({ secureAddress, trustAddress }) => httpsAdvice(secureAddress, trustAddress),

  // Library
  notInLibrary: ({ kind }) => `资料库中已没有${contentKinds[kind]}。`,
  coverNotDisplayable: ({ file }) => `“${file}”中的封面已损坏或过大，请更换。`,
  coverUnreadable: ({ file, cause }) => `无法读取“${file}”中的封面（${causeText(cause)}）。`,
  coverChanged: () => "封面已更改，下次扫描时会更新。",
  fileUnreadable: ({ file, cause }) => `无法打开“${file}”（${causeText(cause)}）。请检查硬盘是否已连接。`,
  chaptersUnreadable: ({ file }) => `无法读取“${file}”的章节。请检查硬盘是否已连接。`,
  linkToOtherContent: ({ file }) => `“${file}”现在是一个链接，指向的不是音频。`,
  linkToOtherFolder: ({ file }) => `“${file}”现在是指向另一个音乐文件夹的链接。`,
  searchTooLong: ({ limit }) => `搜索内容最多 ${limit} 个字符，请减少字数。`,
  searchEmpty: () => "请输入搜索内容。",
  jobNotFound: () => "找不到此任务，较早的任务会被清除。",

  // Playlists and the queue
  playlistUnavailable: () => "此歌单未公开或不可用。",
  commentTooLong: ({ limit }) => `简介最多 ${limit} 个字符。`,
  playlistIsFromFile: () => "此歌单来自文件。请编辑该文件，或把其中的歌曲添加到自己的歌单。",
  tooManyPlaylists: ({ limit }) => `歌单最多 ${limit} 个，请先删除一个。`,
  playlistFileTooLong: ({ limit }) => `每个歌单最多 ${limit} 首歌曲，请拆分文件。`,
  playlistFull: ({ limit }) => `每个歌单最多 ${limit} 首歌曲，请新建一个歌单。`,
  playlistNameLength: ({ limit }) => `歌单名称须为 1 到 ${limit} 个字符。`,
  favouritesFixed: () => "“我的收藏”无法重命名、移动或删除。",
  invalidRules: ({ problem }) => queryProblemText(problem),
  notASmartPlaylist: () => "只有智能歌单才有规则，请新建一个智能歌单。",
  smartPlaylistEntriesFixed: () => "智能歌单的歌曲由规则决定，请编辑规则。",
  changeTooOld: () => "这项更改已过期，无法同步。请重新操作。",
  queueFull: ({ limit }) => `播放队列最多 ${limit} 首歌曲，请清除播放历史。`,

  // Playback
  audioChanged: () => "文件已更改，请重新加载。",
  episodeRecreated: () => "此单集已重新制作，请重新加载。",
  converterUnavailable: ({ cause }) => `此音频需要转码，但无法启动转码程序（${causeText(cause)}）。`,
  conversionFailed: ({ file }) => `无法转码“${file}”，详情请查看服务器日志。`,
  webPageInsteadOfAudio: ({ host }) => `${host} 返回的是网页而不是音频，请稍后再试。`,
  audioEmptyOrTooLarge: ({ gigabytes }) => `此音频为空，或超过 ${gigabytes} GB。`,

  // Podcasts and radio
  episodeNotFound: () => "找不到此单集，它可能已被删除。",
  seriesNotFound: () => "找不到此系列，它可能已被删除。",
  subscriptionNotFound: () => "你没有订阅此播客。",
  episodeAudioMissing: () => "数据文件夹中缺少此单集的音频，请重新制作。",
  notOPML: () => "这不是 OPML 文件，请从你的播客应用中导出。",
  notAFeed: ({ host }) => `${host} 返回的不是播客的订阅源。请使用播客的 RSS 链接。`,
  feedHasNoEpisodes: () => "此订阅源没有可播放的单集。请确认它是播客而不是博客的订阅源。",
  tooManySubscriptions: ({ limit }) => `最多可订阅 ${limit} 个播客，请先取消一些订阅。`,
  feedsStillLoading: () => "还有多个订阅源正在加载，请稍后再试。",
  tooManyStreams: ({ limit }) => `此服务器最多同时转播 ${limit} 个电台，请先停止一个。`,
  tooManyStations: ({ limit }) => `最多可收藏 ${limit} 个电台，请先移除一个。`,
  stationProtected: () => "此电台受 DRM 保护，请使用它的 MP3 或 AAC 流。",
  stationFormatUnsupported: ({ host }) => `${host} 的这个网址没有 AAC 或 MP3 流，请换一个流。`,
  stationNeedsFFmpeg: () => "此电台使用 HLS，需要 FFmpeg。请在服务器上安装。",
  stationHasNoAudio: ({ host }) => `${host} 的这个网址没有音频。请使用电台的音频流、PLS 或 M3U 网址。`,
  stationListHasNoStream: () => "此播放列表中没有网络音频流，请使用电台的音频流网址。",
  invalidAddress: ({ kind }) => `${addressKinds[kind]}网址无效，应以 https:// 或 http:// 开头。`,
  privateAddress: ({ host }) => `${host} 位于内网。如需允许，请用 --allow-private-addresses 启动服务器。`,
  fetchFailed: ({ host, cause }) =>
    `无法从 ${host} 获取内容（${causeText(cause)}）。请检查网址，或稍后再试。`,

  // Creating episodes
  uploadTooLarge: ({ megabytes }) => `每个文件最大 ${megabytes} MB，请拆分。`,
  tooManyUploads: () => "待处理的上传文件太多。请删除制作失败的单集，或明天再试。",
  uploadNotFound: () => "找不到上传的文件，请重新上传。",
  scriptLanguageUnknown: () => "脚本似乎不是英文或中文。如果是，请手动选择语言。",
  topicTooLong: ({ limit }) => `主题最多 ${limit} 个字符，更长的文字请作为来源添加。`,
  tooManySources: ({ limit }) => `每集最多 ${limit} 个来源。`,
  sourceNeeded: () => "请添加来源，或选择搜索资料。",
  topicOrSourceNeeded: () => "请输入要搜索的主题，或添加来源。",
  episodeLength: ({ minutes }) => `单集时长须为 1 到 ${minutes} 分钟。`,
  hostNames: ({ limit }) => `主播的名字不能相同，且最多 ${limit} 个字符。`,
  sectionNotRewritable: () => "此章节已不存在，或不是根据来源撰写的。",
  tooManyRewrites: ({ limit }) => `章节最多可重写 ${limit} 次，请直接编辑台词。`,
  draftChanged: () => "草稿已更改，请查看后重试。",
  sectionNeeded: () => "除开场和总结外，请至少保留一个章节。",
  lineNeeded: () => "请至少保留一句台词，或删除此单集。",
  titleNotInSources: ({ title }) => `来源中没有关于“${title}”的内容，请使用来源中出现的词语。`,
  invalidLine: ({ limit }) => `每句台词须属于一位主播，且最多 ${limit} 个字符。`,
  titleLength: ({ limit }) => `标题须为 1 到 ${limit} 个字符。`,
  sourcesNotReadYet: () => "来源读取完成后才能编辑草稿。",
  tooManySeries: ({ limit }) => `系列最多 ${limit} 个，请先删除一个。`,
  tooManyDrafts: ({ limit }) => `已有 ${limit} 集正在制作，请先完成或删除一些。`,
  voiceSampleFailed: ({ cause }) => `无法试听此音色${causeInBrackets(cause)}。请重试，或换一个音色。`,
  voiceNotFound: ({ voice }) => `找不到音色“${voice}”，请从列表中选择。`,
  notEnoughCredits: ({ needed, balance }) =>
    `需要 ${needed} 点，你还有 ${balance} 点。请兑换点数，或缩短时长。`,
  creditAmount: ({ limit }) => `兑换码的面额须为 1 到 ${limit} 点。`,
  wrongCreditCode: () => "兑换码不正确或已被使用，请向管理员再要一个。",
  scriptLineHasNoSpeaker: ({ line }) => `脚本第 ${line} 行没有说话人，请写成“名字：台词”。`,
  scriptLineTooLong: ({ line, limit }) => `第 ${line} 行的台词超过 ${limit} 个字符，请拆成两段。`,
  scriptEmpty: () => "脚本中没有台词，请把每一行写成“名字：台词”。",
  scriptTooLong: ({ sections, lines }) =>
    `脚本最多 ${sections} 个章节、${lines} 句台词，时长不超过三小时。请拆成多集。`,
  tooManySpeakers: ({ line, name, speakers, limit }) =>
    `第 ${line} 行在${speakers.join("、")}之外又出现了“${name}”，而脚本最多 ${limit} 位说话人。如果这不是名字，请在行首写上说话人。`,

  // Editing the library
  sortNameTooLong: ({ limit }) => `排序名称最多 ${limit} 个字符。`,
  trackRemoved: () => "其中一首歌曲已不在资料库中，请重新选择。",
  tooManyTracksToEdit: ({ limit }) => `一次最多编辑 ${limit} 首歌曲，请分批操作。`,
  copyIncomplete: ({ title }) => `“${title}”的这个副本不完整，请保留另一个。`,
  sameAlbum: () => "这两张已经是同一张专辑，请另选一张。",
  albumsInDifferentFolders: () => "这两张专辑位于不同的音乐文件夹，请先把文件移到同一个文件夹。",
  noMergedAlbum: () => "没有专辑合并到这张专辑中。",
  sameArtist: () => "这两位已经是同一位艺人，请另选一位。",
  placeholderArtist: ({ name }) => `“${name}”不是具体的艺人，无法合并。请改为编辑歌曲的标签。`,
  noMergedArtist: () => "没有艺人合并到这位艺人中。",
  tagTooLong: ({ field, limit }) => `“${tagFields[field]}”最多 ${limit} 个字符。`,
  tagEmpty: ({ field }) => `“${tagFields[field]}”不能为空。请填写，或使用文件中的标签。`,
  invalidOriginalDate: () => "首发日期须为年份，或 1975-11-21 这样的日期。",
  tagOutOfRange: ({ field, minimum, maximum }) =>
    `“${tagFields[field]}”须为 ${minimum} 到 ${maximum} 之间的数字。`,
  audioUnreadable: ({ file, cause }) => `无法读取“${file}”中的音频（${causeText(cause)}）。`,
  chromaprintMissing: () => "生成指纹需要带 Chromaprint 的 FFmpeg（例如 Debian 的版本），请在服务器上安装。",
  recordingChosenTwice: () => "每首歌曲只能对应一个录音，请各选一个。",
  nameTooLong: ({ limit }) => `名称最多 ${limit} 个字符。`,
  titleOrArtistNeeded: () => "请输入要搜索的标题或艺人。",
  pictureAddressIncomplete: () => "这个网址不包含完整的图片，请复制图片本身。",
  invalidPictureAddress: () => "这不是有效的网址，应以 https:// 开头。",
  pictureOnPrivateNetwork: ({ host }) =>
    `${host} 位于内网。请保存图片后上传，或用 --allow-private-addresses 启动服务器。`,
  pictureFetchFailed: ({ host, cause }) =>
    `无法从 ${host} 获取图片（${causeText(cause)}）。请保存图片后上传。`,
  pictureTooLarge: ({ megabytes }) => `图片太大了：超过 ${megabytes} MB。请换一张小一些的。`,
  pictureHasTooManyPixels: ({ megapixels }) =>
    `图片太大了：超过 ${megapixels * 100} 万像素。请换一张小一些的。`,
  notAPicture: () => "这不是 JPEG、PNG、WebP 或 HEIC 图片，或图片已损坏。如果是网页，请复制其中的图片。",

  // Imports
  importNotFound: () => "找不到这次导入，它可能已被撤销。",
  importChanged: () => "这次导入的状态已改变，请刷新后重试。",
  importInterrupted: () => "读取过程中服务器重启了，请重新开始导入。",
  importUserNeeded: () => "请至少为一位用户的数据选择接收者。",
  importEmpty: ({ file }) => `${file} 中没有可导入的播放记录、收藏、评分或歌单。`,
  importFormatUnknown: ({ file }) =>
    `无法识别 ${file} 的格式。请使用 Navidrome 数据库、iTunes 的 Library.xml、Spotify、Last.fm、ListenBrainz 或 Earshot 的导出文件，或每行一首的“歌名 - 歌手”文本。`,
  importIsSpreadsheet: ({ file }) => `${file} 是电子表格。请另存为 CSV 后再导入。`,
  importEncrypted: ({ file }) => `${file} 设有密码。请先解压，再导入其中的文件。`,
  importDamaged: ({ file, line }) =>
    `${file} 已损坏或不完整${line === undefined ? "" : `（第 ${line} 行）`}。请重新复制或导出。`,
  importDateInvalid: ({ file, line, text }) =>
    `${file} 第 ${line} 行的“${text}”不是日期。请改成 2021-01-31 12:34 的格式，或删除这一行。`,
  importDateAmbiguous: ({ file, line, text }) =>
    `无法确定 ${file} 第 ${line} 行的“${text}”是日在前还是月在前。请使用原始导出文件，或把日期改成 2021-01-31 12:34 的格式。`,
  importTooLarge: ({ file, gigabytes }) => `${file} 超过了 ${gigabytes} GB，请分批导入。`,
  importHasTooManyFiles: ({ limit }) => `一次最多导入 ${limit} 个文件。请不要包含音乐文件，或分批导入。`,
  importTooLong: ({ songs, plays }) =>
    `一次最多导入 ${songs} 首歌曲，以及 ${plays} 条播放记录和歌单条目。请分批导入。`,
  tooManyImports: ({ limit }) => `你已有 ${limit} 次导入，请先撤销一次。`,
  tooManyUnfinishedImports: ({ limit }) => `你已有 ${limit} 次未完成的导入，请先完成或放弃一次。`,
  notASubsonicServer: ({ host }) => `${host} 不是 Subsonic 服务器。请填写你的音乐应用所用的地址。`,
  subsonicPasswordWrong: ({ host }) => `${host} 不接受这组用户名和密码。`,
  netEaseLinkInvalid: () => "这个链接不是网易云歌单。请在浏览器中打开歌单，再复制它的网址。",

  // Settings
  invalidKey: ({ setting }) => `${settingName(setting)}的密钥无效。请重新复制，不要带多余的字符。`,
  invalidContact: () => "联系方式须为电子邮箱或网址，且只能包含 ASCII 字符。",
  folderNotFound: ({ path }) => `服务器上没有文件夹“${path}”，请填写它在服务器上的完整路径。`,
  addressAndModelNeeded: ({ setting }) => `请填写${settingName(setting)}的地址和模型名称。`,
  addressNeeded: () => "请先填写服务地址。",
  contextTooSmall: ({ minimum }) => `上下文长度至少为 ${minimum} 个 token。`,
  tooManyVoices: ({ limit }) => `最多填写 ${limit} 个音色，用逗号分隔。`,
  invalidServiceAddress: ({ setting }) =>
    `${settingName(setting)}的地址无效，应类似 https://example.com 或 localhost:8080。`,
  savedAddressInvalid: ({ address }) => `“${address}”不是有效的地址，请在设置中修改。`,

  // Outside services
  serviceBusy: ({ service, serviceMessage }) => `${service} 正忙${inBrackets(serviceMessage)}，请稍后再试。`,
  serviceDown: ({ service, cause }) =>
    `无法连接 ${service}（${causeText(cause)}）。请稍后再试，或检查它的地址。`,
  serviceRefused: ({ service, cause }) => `${service} 拒绝了请求（${causeText(cause)}）。请检查它的设置。`,
  notAtService: ({ service }) => `${service} 上没有此内容，请重新搜索。`,
  serviceOff: ({ service }) => `${service} 尚未开启，管理员可以在“我的 → 外部服务”中开启。`,
  gatewayNeeded: ({ service }) => `${service} 需要填写你自己运行的网关地址。`,
  newReleasesLoading: () => "新发行仍在加载，完成后会自动显示。",
  newReleasesNotSetUp: () => "新碟上架需要 ListenBrainz 或 Spotify，管理员可以在“我的 → 外部服务”中开启。",
  songWithheld: ({ title }) => `网易云不向此账号或此地区提供“${title}”。`,
  listenBrainzTokenNeeded: () => "请填写 ListenBrainz 设置中的用户令牌。",
  listenBrainzTokenInvalid: () => "ListenBrainz 无法识别此令牌，请从它的设置中重新复制。",
  lastFMKeysNeeded: () => "Last.fm 需要 API Key 和 Shared Secret。请在 last.fm/api/account/create 创建。",
  lastFMKeysInvalid: () => "Last.fm 不接受这组 API Key 和 Shared Secret，请重新复制。",
  lastFMNotApproved: () => "请先在 Last.fm 的页面上允许访问，再重试。",
  lastFMApprovalExpired: () => "向 Last.fm 发出的请求已过期，请重新连接。",
  acoustIDKeyNeeded: () => "AcoustID 需要应用密钥。请在 acoustid.org 获取后保存。",
  searxngNeeded: () => "网页搜索需要 SearXNG，请在工作室设置中添加。",
  netEaseSignInNeeded: () => "网易云要求登录账号，请在设置中填写账号的 Cookie。",
  netEaseRefused: ({ status, serviceMessage }) =>
    `网易云拒绝了网关的请求（代码 ${status}${afterColon(serviceMessage)}），请稍后再试。`,
  netEaseRegionBlocked: ({ status, serviceMessage }) =>
    `网易云拒绝了网关的请求（代码 ${status}${afterColon(serviceMessage)}）。它会拦截来自中国大陆以外的请求，请配置网关的 realIP 或代理。`,
  spotifyKeysNeeded: () => "Spotify 需要 Client ID 和 Client Secret。请在 developer.spotify.com 创建应用。",
  spotifyKeysInvalid: ({ serviceMessage }) =>
    `Spotify 不接受这组 Client ID 和 Client Secret${inBrackets(serviceMessage)}，请重新复制。`,

  // The server
  databaseDamaged: () => "服务器的数据库已损坏，需要管理员恢复备份。",
  internalError: () => "服务器出错了，详情请查看服务器日志。",
  diskFull: () => "服务器的磁盘已满，未能保存。请腾出空间后重试。",
  diskReadOnly: () => "服务器的数据文件夹是只读的，未能保存。请检查所在的硬盘。",
};
