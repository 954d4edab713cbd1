import { digits } from "../../../ui/strings/numbers";
import type { english } from "./en";

export const chinese: typeof english = {
  searchHint: "艺人、专辑、歌曲、拼音",
  deleteLast: "删除最后一个字",
  nextCharacters: "接着输入",
  scopes: { all: "全部", artists: "艺人", albums: "专辑", tracks: "歌曲" },
  searchIn: "搜索范围",
  hitKinds: { artist: "艺人", album: "专辑", playlist: "歌单", track: "歌曲" },
  resultCount: (number) => `${digits(number)} 个结果`,
  allResults: "查看全部结果",
  approximate: "没有完全匹配的结果，以下是相近的内容。",
  noResults: "没有找到",
  noResultsHint: "试试少输入几个词，或只输入名称的一部分。",
  noStoredResultsHint: "本机上没有匹配的内容。连上服务器后可搜索整个曲库。",
  recentSearches: "最近搜索",
  forgetSearch: (text) => `从最近搜索中移除“${text}”`,
  forgetSearches: "清除",
  mostPlayed: "最近热播",
  searchIntro: "找到你的每一首歌",
  searchIntroHint: "输入名称的任意部分即可。简繁通用，也可以用拼音、首字母或罗马字。",

  hotSearches: "网易云热搜",
  searchOutside: "在网易云搜索",
  outsideKinds: { tracks: "单曲", albums: "专辑" },
  topResult: "最佳匹配",
  groups: { artist: "艺人", album: "专辑", playlist: "歌单", track: "歌曲" },
  categories: "作曲家、流派等",
};
