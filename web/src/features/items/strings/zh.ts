import { digits } from "../../../ui/strings/numbers";
import type { english } from "./en";

export const chinese: typeof english = {
  tracks: "歌曲",
  trackCount: (number) => `${digits(number)} 首`,
  playNext: "下一首播放",
  addToQueue: "添加到播放队列",
  addToPlaylist: "添加到歌单…",
  addFavourite: "收藏",
  unfavourite: "取消收藏",
  goToAlbum: "查看专辑",
  goToArtist: "查看艺人",
  copyName: "复制名称",
  dragToReorder: "拖动排序",
  shuffle: "随机播放",
  markHeard: "标记为已播放",
  markUnheard: "标记为未播放",
  goToEpisode: "查看单集",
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
