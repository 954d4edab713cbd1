import { digits } from "../../../ui/strings/numbers";
import type { english } from "./en";

export const chinese: typeof english = {
  tracks: "曲目",
  trackCount: (number) => `${digits(number)} 首`,
  playNext: "下一首播放",
  addToQueue: "加入队列",
  addToPlaylist: "添加到歌单…",
  addFavourite: "收藏",
  unfavourite: "取消收藏",
  goToAlbum: "前往专辑",
  goToArtist: "前往艺人",
  copyName: "拷贝名称",
  dragToReorder: "拖动以排序",
  shuffle: "随机播放",
  markHeard: "标为已听完",
  markUnheard: "标为未听",
  goToEpisode: "前往单集",
  downloadMenu: "下载…",

  clip: "试听片段",
  withheld: "暂不可用",
  songInfo: "歌曲信息",
  released: "发行日期",
  length: "时长",
  plays: "播放记录",
  added: "添加时间",
  format: "格式",
  channels: (number) => ["单声道", "立体声"][number - 1] ?? `${number} 声道`,
  size: "大小",
  path: "文件",
  resume: "继续播放",
};
