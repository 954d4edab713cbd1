import { type EditKind, type EditSummary, songByteLimit } from "../../../generated/swift";
import type { RequestError } from "../../../platform/server/requestError";
import { digits } from "../../../ui/strings/numbers";
import { tagFields } from "../../../ui/strings/tagFields.zh";
import type { english, Service } from "./en";
import { serviceNames } from "./services";

function failure({ code }: RequestError, service: Service | undefined): string | undefined {
  if (!service) return undefined;
  const name = service === "archive" ? "Cover Art Archive 或 MusicBrainz" : serviceNames[service];
  const remedies: Partial<Record<Service, string>> = {
    acoustID: "请在“整理资料库 → 元数据来源”中检查密钥。",
    searxng: "请在其设置中开启 JSON 格式。",
  };
  const texts: Partial<Record<RequestError["code"], string>> = {
    serviceDown: `${name} 无响应。请稍后再试，或检查地址。`,
    serviceBusy: `${name} 繁忙，请稍后再试。`,
    serviceRefused: `${name} 拒绝了请求。${remedies[service] ?? "请在“整理资料库 → 元数据来源”中检查地址。"}`,
  };
  return texts[code];
}

function describe(kind: EditKind, { subject, other, trackCount, artwork }: EditSummary): string {
  const it = `“${subject}”`;
  const all = trackCount > 1 ? `${it}（${digits(trackCount)} 首）` : it;
  const picture = (noun: string): string => (artwork ? `更换了${it}的${noun}` : `恢复了${it}自带的${noun}`);
  const texts: Record<EditKind, string> = {
    tags: `编辑了${all}的标签`,
    identification: `识别了${all}`,
    albumCover: picture("封面"),
    artistPicture: picture("图片"),
    filing: `修改了${it}的地区或排序名称`,
    albumMerger: `将${it}合并到“${other}”`,
    albumSplit: `将${it}从“${other}”拆出`,
    artistMerger: `将${it}合并到“${other}”`,
    artistSplit: `将${it}从“${other}”拆出`,
    hiding: `隐藏了${all}的副本`,
    showing: `重新显示了${all}的副本`,
    dismissal: `忽略了${all}`,
  };
  return texts[kind];
}

export const chinese: typeof english = {
  title: "整理资料库",

  attention: "待处理",
  failure,
  nothingChanged: "无需修改",
  none: "无",
  accept: "采用",
  notThis: "不是这首",
  unknownEncoding: "未修复",
  looksRight: "确认无误",
  leave: "忽略",
  linked: (tracks) => (tracks > 1 ? `关联 ${digits(tracks)} 首` : "已关联录音"),
  unlinked: (tracks) => (tracks > 1 ? `取消关联 ${digits(tracks)} 首` : "已取消关联"),
  fields: {
    ...tagFields,
    region: "地区",
    sortName: "排序名称",
    recording: "MusicBrainz",
  },
  pages: {
    recognised: "标签建议",
    untagged: "缺少标签",
    noCover: "缺少封面",
    guessedEncoding: "文字编码",
    unreadable: "已跳过的文件",
    duplicated: "重复歌曲",
    history: "修改记录",
    catalogs: "元数据来源",
  },
  summaries: {
    recognised: "与已整理歌曲匹配的音乐",
    untagged: "缺少标题或艺人的歌曲",
    noCover: "没有封面的专辑",
    guessedEncoding: "可能有乱码的名称",
    unreadable: "无法添加的文件",
    duplicated: "有多个副本的歌曲",
    have: "检查文件是否已在资料库中",
    history: "撤销或重做修改",
    catalogs: "MusicBrainz、AcoustID、图片搜索",
  },
  lists: {
    recognised: {
      hint: (total) => `${digits(total)} 首歌曲与已整理的歌曲匹配。`,
      empty: "暂无建议",
      emptyHint: "新添加的音乐与已整理的歌曲匹配时，会在这里推荐相同的标签。",
    },
    untagged: {
      hint: (total) => `${digits(total)} 首歌曲的标题或艺人是从路径推测的。点击即可编辑。`,
      empty: "所有歌曲都有标签",
      emptyHint: "缺少标题或艺人的歌曲会列在这里。",
    },
    noCover: {
      hint: (total) => `${digits(total)} 张专辑没有封面。点击即可选择。`,
      empty: "每张专辑都有封面",
      emptyHint: "长按封面即可更换。",
    },
    guessedEncoding: {
      hint: (total) => `${digits(total)} 首歌曲的标签使用旧式编码。如有乱码，点击即可编辑。`,
      empty: "未发现编码问题",
      emptyHint: "使用旧式编码的名称会列在这里，无论是否已修复。",
    },
    unreadable: {
      hint: (total) => `已跳过 ${digits(total)} 个文件。请在服务器上修复后重新扫描。`,
      empty: "没有跳过的文件",
      emptyHint: "无法添加到资料库的文件会显示在这里。",
    },
    duplicated: {
      hint: (total) => `${digits(total)} 首歌曲有重复。隐藏副本不会删除文件。`,
      empty: "没有重复歌曲",
      emptyHint: "通过音频指纹查找重复歌曲，不受标签和格式影响。",
    },
    history: {
      hint: (total) => `共 ${digits(total)} 次修改。撤销其中一次，不影响之后的修改。`,
      empty: "暂无修改记录",
      emptyHint: "长按歌曲、专辑或封面即可编辑，不会修改原文件。",
    },
  },
  menu: {
    identify: "识别…",
    match: "匹配发行版本…",
    editTags: "编辑标签…",
    changeCover: "更换封面…",
    changePicture: "更换图片…",
    mergeAlbum: "合并到另一张专辑…",
    mergeArtist: "合并到另一位艺人…",
    split: "撤销上次合并",
    artist: "编辑艺人",
  },
  cover: {
    title: "更换封面",
    artistTitle: "更换图片",
    source: "来源",
    sources: { own: "上传", known: "资料库", archive: "封面库", web: "网络" },
    chooseFile: "选择图片",
    formats: "支持 JPEG、PNG、WebP 和 HEIC。照片的位置信息会被移除。",
    dropHint: "也可以拖放或粘贴到这里。照片的位置信息会被移除。",
    address: "图片网址",
    fetch: "获取",
    fetching: "正在获取图片",
    paste: "粘贴图片或网址",
    nothingToPaste: "剪贴板中没有图片或网址，或无权读取。请先复制，或在上方输入网址。",
    pictures: "图片",
    size: ({ width, height }) => `${width} × ${height}`,
    unknownSize: "尺寸未知",
    noPreview: "无法预览",
    current: "当前",
    origins: {
      embedded: "文件内嵌",
      folder: "来自文件夹",
      uploaded: "已上传",
      fetched: "已下载",
      chosen: "曾经使用",
    },
    noneKnown: "未找到内嵌图片、文件夹图片或曾经使用的图片。",
    reset: "恢复原始图片",
    fromArchive: "来自 Cover Art Archive",
    noneInArchive: "未找到相关封面。请更正标签，或在网络上搜索。",
    searchFor: "在网络上搜索",
    noneOnTheWeb: "没有找到图片，请换个关键词。",
    google: "打开 Google 图片",
    googleHint: (words) => `在新标签页中搜索“${words}”。复制图片或图片网址，再回到这里粘贴或拖放。`,
    frame: "裁剪。拖动或用方向键移动，双指或用 + 和 − 缩放。",
    zoom: "缩放",
    rotate: "旋转",
    whole: "使用整张图片",
    use: "使用图片",
    cannotShow: "图片加载失败。请检查网络，或换一张图片。",
  },
  identify: {
    title: "识别歌曲",
    albumTitle: "匹配专辑",
    verb: "识别",
    search: "搜索 MusicBrainz",
    recognised: "资料库中的匹配",
    recognisedHint: "音频与一首已整理的歌曲匹配。",
    byEar: "AcoustID 音频匹配",
    listening: "正在识别…",
    noneByEar: "AcoustID 中没有匹配结果。",
    byName: "来自 MusicBrainz",
    noneByName: "MusicBrainz 中没有匹配结果。请减少关键词，或换一种写法。",
    showMore: (number) => `显示另外 ${number} 条`,
    sameLength: "时长相同",
    stay: "保留当前专辑",
    willChange: "修改预览",
    noChange: "标签不会改变。",
    lacksCountry: "无法从 MusicBrainz 获取艺人的国家或地区，地区将保持不变。",
    lackedCountry: "未能查到艺人的地区",
    apply: "确认修改",
    preview: "预览",
    paired: (some, all) => `${all} 首中已匹配 ${some} 首。未匹配的歌曲保留原标题。`,
    unpaired: "不匹配",
  },
  tags: {
    more: "更多标签",
    title: "编辑标签",
    mixed: "多个值",
    asInFile: "与文件一致",
    revert: "恢复为文件标签",
    clear: "全部清空",
    hint: (tracks) =>
      `${tracks > 1 ? `填写的内容会用于全部 ${digits(tracks)} 首。` : ""}多位艺人或多个流派请用分号（;）隔开。不会修改原文件。`,
  },
  merge: {
    verb: "合并",
    album: {
      title: "合并专辑",
      into: "合并到专辑",
      noOther: "未找到匹配的专辑，请搜索要合并到的专辑。",
      outcome: (source, target) => `“${source}”的歌曲将移到“${target}”。可在专辑菜单中撤销。`,
    },
    artist: {
      title: "合并艺人",
      into: "合并到艺人",
      noOther: "未找到匹配的艺人，请搜索要合并到的艺人。",
      outcome: (source, target) =>
        `“${source}”将成为“${target}”的别名，对以后加入的音乐同样有效。可在艺人菜单中撤销。`,
    },
  },
  fingerprints: {
    title: "音频指纹",
    left: (tracks) => `${digits(tracks)} 首歌曲尚未生成指纹，生成后才能查找重复歌曲。`,
    done: "所有歌曲都已生成指纹。",
    start: "生成指纹",
    working: "正在生成指纹",
    progress: ({ done, total }) => (total > 0 ? `已生成 ${digits(done)} / ${digits(total)}` : "准备中"),
    failed: (cause) => `生成指纹失败：${cause}。`,
  },
  duplicates: {
    best: "音质最佳",
    hidden: "已隐藏",
    incomplete: "不完整",
    keep: "保留",
    hide: "隐藏重复项",
    hideInAll: (groups) => `隐藏全部 ${digits(groups)} 组重复项`,
    show: "取消隐藏",
  },
  history: {
    describe,
    changes: (number) => `${digits(number)} 处变化`,
    undo: "撤销",
    redo: "重做",
    undone: "已撤销",
    redone: "已重做",
  },
  catalogs: {
    acoustIDHint: "填写在 acoustid.org 申请的应用密钥后，即可听音识曲。歌曲的指纹会发送给 AcoustID。",
    key: "应用密钥",
    aliases: "艺人别名",
    aliasesHint: "获取别名后，搜索 Jay Chou 也能找到周杰倫。这会把标签中的艺人 ID 发送给 MusicBrainz。",
    fetchAliases: "从 MusicBrainz 获取别名",
    aliasesStarted: "正在后台获取别名",
    imageSearch: "图片搜索",
    hasSearXNG: "更换封面时，通过工作室的 SearXNG 搜索网络图片。",
    lacksSearXNG: "更换封面时，会在新标签页打开 Google 图片。为工作室设置 SearXNG 后，结果可以直接显示。",
    mirrors: "自定义地址",
    mirrorsHint: "仅在使用自建镜像时填写。只有在你查找信息时才会连接这些服务。",
    addresses: { musicBrainz: "MusicBrainz", coverArtArchive: "Cover Art Archive", acoustID: "AcoustID" },
    badAddress: "地址必须以 https:// 或 http:// 开头。请更正，或者留空。",
  },
  have: {
    title: "歌曲查重",
    choose: "选择音乐文件",
    hint: "也可以拖放到 Earshot 的任意位置。文件仅用于音频比对，不会保存。",
    drop: "松开即可查重",
    waiting: "等待中",
    sending: "正在上传",
    comparing: "正在比对",
    yes: "已在资料库中",
    no: "不在资料库中",
    notSoFar: "暂未找到",
    failed: "无法比对",
    tooLarge: `文件不能超过 ${songByteLimit >> 20} MB。请选择小一些的版本。`,
    uncompared: (tracks) => `有 ${digits(tracks)} 首歌曲还没有指纹，未能比对。`,
  },

  mayNotEdit: "请联系管理员开通资料库编辑权限。",
};
