import { digits } from "../../../ui/strings/numbers";
import type { english } from "./en";

export const chinese: typeof english = {
  shelves: {
    audiobooks: "我的有声书",
    unfinished: "上次听到",
    recentlyAdded: "最近添加",
    recentlyPlayed: "最近播放",
    mostPlayed: "最常播放",
    forgotten: "好久没听",
    artistMixes: "艺人精选",
    genreMixes: "流派精选",
    unfinishedEpisodes: "继续收听",
    newEpisodes: "最新单集",
    series: "系列",
    subscriptions: "我的订阅",
    newReleases: "新碟上架",
    stations: "我的电台",
  },
  scrollBack: "向左滚动",
  scrollOn: "向右滚动",
  mix: "精选",
  mixOf: (name) => `${name} 精选`,
  mixHint: "每日更新",
  history: "播放记录",
  playCount: (number) => `听过 ${digits(number)} 次`,
  noHistory: "暂无播放记录",
  noHistoryHint: "播放过半的歌曲会显示在这里。",

  welcome: {
    pages: {
      listen: {
        title: "你的音乐，随时随地听",
        text: "支持关键词和拼音搜索。听过的歌自动缓存，离线也能听。",
      },
      create: {
        title: "制作你自己的播客",
        text: "输入话题、网页或 PDF，即可生成双人对谈播客。",
      },
      source: {
        title: "先审稿，再收听",
        text: "生成音频前可以逐句修改脚本。内容附有来源，缺少依据的会被标出。",
      },
    },
    place: (page, all) => `第 ${page} 页，共 ${all} 页`,
    skip: "跳过",
    next: "下一步",
    done: "完成",
  },
  seeAll: "查看全部",
  emptyShelf: "暂无内容",
  emptyShelfHint: "先去听听歌吧。",
};
