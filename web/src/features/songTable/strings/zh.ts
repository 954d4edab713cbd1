import type { english } from "./en";

export const chinese: typeof english = {
  columnHeadings: "表头",
  columns: {
    title: "歌曲名",
    artist: "艺人",
    album: "专辑",
    year: "年份",
    playCount: "播放",
    dateAdded: "添加日期",
    lastPlayed: "上次播放",
    duration: "时长",
  },
};
