import { digits } from "../../../ui/strings/numbers";
import type { english } from "./en";

export const chinese: typeof english = {
  searchHint: "艺人、专辑、歌曲、拼音",
  deleteLast: "删除最后一个字",
  nextCharacters: "候选字",
  scopes: { all: "全部", artists: "艺人", albums: "专辑", tracks: "歌曲" },
  searchIn: "搜索范围",
  hitKinds: { artist: "艺人", album: "专辑", playlist: "歌单", track: "歌曲" },
  resultCount: (number) => `${digits(number)} 个结果`,
  allResults: "查看全部结果",
  approximate: "没有完全匹配的结果，以下是相近的内容。",
  noResults: "未找到相关内容",
  noResultsHint: "请检查输入，或减少关键词。",
  noStoredResultsHint: "本机没有相关内容。连接服务器后可搜索整个资料库。",
  recentSearches: "搜索历史",
  forgetSearch: (text) => `从搜索历史中删除“${text}”`,
  forgetSearches: "清空",
  mostPlayed: "最近常听",
  searchIntro: "搜索资料库",
  searchIntroHint: "支持关键词、拼音、首字母和罗马字，简繁通用。",

  hotSearches: "网易云热搜",
  searchOutside: "在网易云搜索",
  outsideKinds: { tracks: "歌曲", albums: "专辑" },
  topResult: "最佳匹配",
  groups: { artist: "艺人", album: "专辑", playlist: "歌单", track: "歌曲" },
  categories: "作曲家、流派等",
};
