import { digits } from "../../../ui/strings/numbers";
import type { english } from "./en";

export const chinese: typeof english = {
  shelves: {
    audiobooks: "在听的有声书",
    unfinished: "继续听",
    recentlyAdded: "最近添加",
    recentlyPlayed: "最近播放",
    mostPlayed: "最常播放",
    forgotten: "好久没听",
    artistMixes: "艺人精选",
    genreMixes: "流派精选",
    unfinishedEpisodes: "继续收听",
    newEpisodes: "新单集",
    series: "系列",
    subscriptions: "订阅",
    newReleases: "新发行",
    stations: "我的电台",
  },
  scrollBack: "向前翻",
  scrollOn: "向后翻",
  mix: "精选",
  mixOf: (name) => `${name} 精选`,
  mixHint: "每天更新顺序",
  history: "播放记录",
  playCount: (number) => `听过 ${digits(number)} 次`,
  noHistory: "还没有播放记录",
  noHistoryHint: "一首歌听过一半后，就会记在这里。",

  welcome: {
    pages: {
      listen: {
        title: "你的音乐，随身可听",
        text: "输入名字的任意部分或拼音就能找到。听过的歌会留在本机，过隧道也不断。",
      },
      create: {
        title: "把想读的，变成想听的",
        text: "在“创作”中给出一个话题、网页或 PDF，两位主播就会聊给你听。",
      },
      source: {
        title: "最后由你说了算",
        text: "配音之前可以逐句修改。每个说法都附有出处，没有依据的会被标出。",
      },
    },
    place: (page, all) => `第 ${page} 页，共 ${all} 页`,
    skip: "跳过",
    next: "继续",
    done: "完成",
  },
  seeAll: "查看全部",
  emptyShelf: "这里还没有内容",
  emptyShelfHint: "听过一些音乐后，这里就会有内容。",
};
