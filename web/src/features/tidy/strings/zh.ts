import { type EditKind, type EditSummary, songByteLimit } from "../../../generated/swift";
import type { RequestError } from "../../../platform/server/requestError";
import { digits } from "../../../ui/strings/numbers";
import { type english, type Service, serviceNames } from "./en";

function failure({ code, message }: RequestError, service: Service | undefined): string | undefined {
  if (code === "badRequest") return `服务器不接受填写的内容，请修改后再试。（${message}）`;
  if (code === "fileMissing") return "文件已不在原处。请检查硬盘是否已连接。";
  if (!service) return undefined;
  const name = service === "archive" ? "Cover Art Archive 或 MusicBrainz" : serviceNames[service];
  const remedies: Partial<Record<Service, string>> = {
    acoustID: "请在“整理资料库 → 在线目录”中检查密钥。",
    searxng: "请在它的设置中启用 json 格式。",
  };
  const texts: Partial<Record<RequestError["code"], string>> = {
    serviceDown: `${name} 没有正常响应。请稍后再试，或检查它的地址。`,
    serviceBusy: `${name} 正忙。请稍等片刻再试。`,
    serviceRefused: `${name} 拒绝了请求。${remedies[service] ?? "请在“整理资料库 → 在线目录”中检查地址。"}`,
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
    filing: `更正了${it}的归类`,
    albumMerger: `将${it}合并到“${other}”`,
    albumSplit: `将${it}从“${other}”拆出`,
    artistMerger: `将${it}合并到“${other}”`,
    artistSplit: `将${it}从“${other}”拆出`,
    hiding: `隐藏了${all}的副本`,
    showing: `重新显示了${all}的副本`,
    dismissal: `让${all}保持原样`,
  };
  return texts[kind];
}

export const chinese: typeof english = {
  title: "整理资料库",

  attention: "待处理",
  failure,
  nothingChanged: "原本就是这样",
  none: "无",
  accept: "采用",
  notThis: "不是这首",
  looksRight: "没问题",
  leave: "保持原样",
  linked: (tracks) => (tracks > 1 ? `关联 ${digits(tracks)} 首` : "关联到这条录音"),
  unlinked: (tracks) => (tracks > 1 ? `取消关联 ${digits(tracks)} 首` : "不再关联"),
  fields: {
    title: "标题",
    artist: "艺人",
    album: "专辑",
    albumArtist: "专辑艺人",
    year: "年份",
    genre: "流派",
    disc: "碟号",
    number: "曲号",
    region: "地区",
    sortName: "排序名称",
    recording: "MusicBrainz",
  },
  pages: {
    recognised: "已认出",
    untagged: "缺少标签",
    noCover: "缺少封面",
    guessedEncoding: "编码靠推测",
    unreadable: "无法读取",
    duplicated: "重复的歌曲",
    history: "修改记录",
    catalogs: "在线目录",
  },
  summaries: {
    recognised: "听起来是你命名过的歌曲",
    untagged: "名称只来自文件名",
    noCover: "没有图片的专辑",
    guessedEncoding: "修复过的名称，请核对",
    unreadable: "无法使用的文件",
    duplicated: "同一录音有多份",
    have: "凭声音查找一个文件",
    history: "每一步都能撤销或重做",
    catalogs: "MusicBrainz、AcoustID、图片搜索",
  },
  lists: {
    recognised: {
      hint: (total) => `${digits(total)} 首歌曲与你命名过的歌曲声音相同。`,
      empty: "没有需要确认的",
      emptyHint: "新加入的音乐若与你命名过的歌曲声音相同，这里会建议同样的名称。",
    },
    untagged: {
      hint: (total) => `${digits(total)} 首歌曲的标题或艺人是从路径推测的。点按即可编辑。`,
      empty: "标签都齐全",
      emptyHint: "缺少标题或艺人的歌曲会列在这里。",
    },
    noCover: {
      hint: (total) => `${digits(total)} 张专辑没有封面。点按即可选择。`,
      empty: "每张专辑都有封面",
      emptyHint: "长按封面即可更换。",
    },
    guessedEncoding: {
      hint: (total) => `${digits(total)} 首歌曲的标签使用旧式编码。如有乱码，点按即可编辑。`,
      empty: "没有需要核对的名称",
      emptyHint: "从旧式编码修复的名称会列在这里。",
    },
    unreadable: {
      hint: (total) => `${digits(total)} 个文件无法使用。请在服务器上处理后重新扫描。`,
      empty: "所有文件都能读取",
      emptyHint: "扫描时无法使用的文件会连同原因列在这里。",
    },
    duplicated: {
      hint: (total) => `${digits(total)} 条录音有多份副本。隐藏副本不会删除文件。`,
      empty: "没有重复的歌曲",
      emptyHint: "副本凭声音查找，与标签和格式无关。",
    },
    history: {
      hint: (total) => `共 ${digits(total)} 次修改。撤销其中一次，不影响之后的修改。`,
      empty: "还没有修改",
      emptyHint: "长按歌曲、专辑或封面即可更正。你的文件不会被改动。",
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
    split: "拆出上次合并的内容",
    select: "多选",
    artist: "整理这位艺人",
  },
  cover: {
    title: "更换封面",
    artistTitle: "更换图片",
    source: "来源",
    sources: { own: "我的图片", known: "资料库", archive: "封面库", web: "网络" },
    chooseFile: "选择图片",
    formats: "支持 JPEG、PNG、WebP 和 HEIC。照片的拍摄地点会被去除。",
    dropHint: "也可以拖放或粘贴到这里。照片的拍摄地点会被去除。",
    address: "图片网址",
    fetch: "获取",
    fetching: "正在获取图片",
    paste: "粘贴图片或网址",
    nothingToPaste: "剪贴板里没有图片或网址，或不允许读取。请先复制，或填入上面的输入框。",
    pictures: "图片",
    size: ({ width, height }) => `${width} × ${height}`,
    unknownSize: "尺寸未知",
    noPreview: "无法预览",
    current: "正在使用",
    origins: {
      embedded: "文件内嵌",
      folder: "文件夹中",
      uploaded: "上传的",
      fetched: "下载的",
      chosen: "以前选过",
    },
    noneKnown: "文件和文件夹里都没有图片，以前也没有选过。",
    reset: "使用音乐自带的图片",
    fromArchive: "来自 Cover Art Archive",
    noneInArchive: "封面库里没有这个名称的图片。请先更正标签，或到网络上找找。",
    searchFor: "在网络上搜索",
    noneOnTheWeb: "没有找到图片，请换个关键词。",
    google: "打开 Google 图片",
    googleHint: (words) => `在新标签页中搜索“${words}”。复制图片或它的网址，再回到这里粘贴或拖放。`,
    frame: "裁剪。拖动或用方向键移动，双指或用 + 和 − 缩放。",
    zoom: "缩放",
    rotate: "旋转",
    whole: "使用整张图片",
    use: "使用图片",
    cannotShow: "图片无法载入。请检查网络，或另选一张。",
  },
  identify: {
    title: "识别歌曲",
    albumTitle: "匹配专辑",
    verb: "识别",
    search: "搜索 MusicBrainz",
    recognised: "在资料库中认出",
    recognisedHint: "它听起来是你命名过的一首歌。",
    byEar: "凭声音，来自 AcoustID",
    listening: "正在听…",
    noneByEar: "AcoustID 不认识这条录音。",
    byName: "来自 MusicBrainz",
    noneByName: "MusicBrainz 里没有这些名称。请少用几个词，或换一种写法。",
    showMore: (number) => `显示另外 ${number} 条`,
    sameLength: "时长相同",
    stay: "留在现在的专辑",
    willChange: "将会更改",
    noChange: "名称不会变化。",
    lacksCountry: "未能从 MusicBrainz 查到艺人来自哪里，地区将保持不变。",
    lackedCountry: "未能查到艺人的地区",
    apply: "应用",
    preview: "预览",
    paired: (some, all) => `${all} 首中已配对 ${some} 首。未配对的歌曲保留原标题。`,
    unpaired: "不配对",
  },
  tags: {
    title: "编辑标签",
    mixed: "各不相同",
    asInFile: "与文件一致",
    revert: "使用文件中的标签",
    clear: "全部清空",
    hint: (tracks) =>
      `${tracks > 1 ? `填写的内容会用于全部 ${digits(tracks)} 首。` : ""}多位艺人或多个流派请用分号（;）隔开。文件不会被改动。`,
  },
  selection: { count: (number) => `已选 ${digits(number)} 首`, all: "全选", none: "全不选", end: "退出多选" },
  merge: {
    verb: "合并",
    album: {
      title: "合并专辑",
      into: "合并到专辑",
      noOther: "没有其他专辑叫这个名字。请输入目标专辑名称的一部分。",
      outcome: (source, target) => `“${source}”的歌曲将移到“${target}”。以后可以在它的菜单里重新拆开。`,
    },
    artist: {
      title: "合并艺人",
      into: "合并到艺人",
      noOther: "没有其他艺人叫这个名字。请输入目标艺人名称的一部分。",
      outcome: (source, target) =>
        `“${source}”将成为“${target}”的别名，对以后加入的音乐同样有效。以后可以在艺人的菜单里重新拆开。`,
    },
  },
  fingerprints: {
    title: "音频指纹",
    left: (tracks) => `${digits(tracks)} 首歌曲还没有指纹，查找重复需要用到它。`,
    done: "每首歌曲都可以凭声音比对。",
    start: "生成指纹",
    working: "正在生成指纹",
    progress: ({ done, total }) => (total > 0 ? `已生成 ${digits(done)} / ${digits(total)}` : "正在开始"),
    failed: (cause) => `生成指纹失败：${cause}。`,
  },
  duplicates: {
    best: "音质最佳",
    hidden: "已隐藏",
    incomplete: "不完整",
    keep: "保留",
    hide: "隐藏其余副本",
    hideInAll: (groups) => `隐藏全部 ${digits(groups)} 组的其余副本`,
    show: "全部重新显示",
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
    acoustIDHint: "填入在 acoustid.org 申请的应用密钥后，识别歌曲时会把它的指纹发送过去，以获得建议。",
    key: "应用密钥",
    imageSearch: "图片搜索",
    hasSearXNG: "更换封面时，通过工作室的 SearXNG 搜索网络图片。",
    lacksSearXNG: "更换封面时，会在新标签页打开 Google 图片。为工作室设置 SearXNG 后，结果可以直接显示。",
    mirrors: "地址",
    mirrorsHint: "只有使用自己的镜像时才需要填写。只在你查找时才会访问这些目录。",
    addresses: { musicBrainz: "MusicBrainz", coverArtArchive: "Cover Art Archive", acoustID: "AcoustID" },
    badAddress: "地址必须以 https:// 或 http:// 开头。请更正，或者留空。",
  },
  have: {
    title: "这首歌我有了吗？",
    choose: "选择音乐文件",
    hint: "也可以拖放到 Earshot 的任何位置。文件只用来比对声音，不会保留。",
    drop: "松开，看看资料库里有没有",
    waiting: "等待中",
    sending: "正在发送",
    comparing: "正在比对",
    yes: "已经有了",
    no: "资料库里没有",
    notSoFar: "暂未找到",
    failed: "无法比对",
    tooLarge: `文件不能超过 ${songByteLimit >> 20} MB。请选择小一些的版本。`,
    uncompared: (tracks) => `有 ${digits(tracks)} 首歌曲还没有指纹，未能比对。`,
  },

  mayNotEdit: "可以请服务器的所有者允许你编辑资料库。",
};
