import type { english } from "./en";

export const chinese: typeof english = {
  stationCount: (number) => `${number} 个收藏的电台`,
  findStation: "搜索电台",
  popularStations: "热门电台",
  directoryOff: "电台目录未开启",
  newStation: {
    title: "添加电台",
    address: "网址",
    hint: "音频流的网址，或 .pls、.m3u 文件的网址。",
    name: "名称",
    ownName: "选填",
    verb: "添加",
    busy: "正在连接…",
  },
  startRadio: "播放相似歌曲",
  radioFrom: (name) => `相似歌曲：${name}`,
  stopRadio: "停止",
};
