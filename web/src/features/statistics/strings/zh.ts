import { digits } from "../../../ui/strings/numbers";
import type { english } from "./en";

export const chinese: typeof english = {
  title: "听歌统计",
  period: "时间范围",
  periods: { last7Days: "7 天", last30Days: "30 天", last12Months: "12 个月", allTime: "全部时间" },
  custom: "自定义",
  customTitle: "自定义日期",
  from: "开始日期",
  to: "结束日期",
  show: "查看",

  minutesListened: () => "分钟",
  aboutHours: (hours) => `约 ${digits(hours)} 小时`,
  totals: { plays: "播放次数", songs: "歌曲", albums: "专辑", artists: "艺人" },
  plays: (number) => `${digits(number)} 次`,
  withoutDates: (number) => `有 ${digits(number)} 次导入的播放没有日期，已计入总数和排行，但不在图表中。`,
  privacy: "只有你能看到自己的统计。",

  overTime: "收听趋势",
  byHour: "按时段",
  byWeekday: "按星期",
  busiest: (when) => `听得最多：${when}`,

  lists: { artists: "最常听的艺人", albums: "最常听的专辑", songs: "最常听的歌曲", genres: "最常听的流派" },
  seeAll: "查看全部",
  unavailable: "无法播放",

  noPlays: "这段时间没有播放记录",
  noPlaysHint: "听些音乐，或选择其他时间范围。",
  showAllTime: "查看全部时间",
  emptyList: "暂无排行",
  emptyListHint: "这段时间听过的歌曲都没有这项标签。",

  review: "年度回顾",
  reviewOf: (year) => `${year} 年度回顾`,
  reviewHint: "一张图回顾你最爱的音乐。",
  year: "年份",
  noPlaysIn: (year) => `${year} 年没有播放记录`,
  noPlaysInHint: "这一年有播放记录后，就会生成年度回顾。",
  savePicture: "保存图片",
  download: "下载",
  statisticsOf: (year) => `查看 ${year} 年的统计`,
  minutes: "收听分钟数",
  topAlbum: "年度专辑",
  topGenre: "年度流派",
};
