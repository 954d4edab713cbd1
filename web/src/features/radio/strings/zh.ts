import type { english } from "./en";

export const chinese: typeof english = {
  stationCount: (number) => `${number} 个收藏的电台`,
  findStation: "查找电台",
  popularStations: "热门电台",
  directoryOff: "电台目录尚未开启",
  newStation: {
    title: "添加电台",
    address: "网址",
    hint: "音频流的网址，或 .pls、.m3u 文件的网址。",
    name: "名称",
    ownName: "使用电台自己的名称",
    verb: "添加",
    busy: "正在连接…",
  },
  startRadio: "开始私人电台",
  radioFrom: (name) => `私人电台：${name}`,
  stopRadio: "停止",
};
