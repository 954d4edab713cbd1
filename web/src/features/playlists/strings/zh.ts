import { digits } from "../../../ui/strings/numbers";
import type { english } from "./en";

export const chinese: typeof english = {
  playlists: "歌单",
  playlistCount: (number) => `${digits(number)} 个歌单`,
  favourites: "我的收藏",
  newPlaylist: "新建歌单",
  playlistName: "名称",
  rename: "重命名…",
  renamePlaylist: "重命名歌单",
  deletePlaylist: "删除歌单",
  removeFromPlaylist: "从歌单中移除",
  exportPlaylist: "导出为 M3U",
  importPlaylist: "导入歌单文件",
  importedPlaylist: "导入的歌单",
  importCount: (number) => `导入 ${digits(number)} 首`,
  partlyMatched: (found, missing) => `找到 ${digits(found)} 首。以下 ${digits(missing)} 首在资料库中未找到：`,
  nothingMatched: "资料库中没有找到这个文件里的歌曲。只能导入 M3U、PLS 和 XSPF 歌单。",
  playlistFileTooLong: "歌单文件最大 3 MB、20,000 首。请拆分，或把它放进音乐文件夹。",
  fromFile: "来自文件",
  fromFileHint: "来自音乐文件夹里的文件，修改该文件即可更改。",
  emptyPlaylistHint: {
    favourites: "在播放器里点按爱心，歌曲就会收藏到这里。",
    own: "长按歌曲或专辑，然后选择“添加到歌单”。",
    file: "其中的音乐都不在资料库中。",
  },
  playlistGoneHint: "它已被删除，或者它的文件、音乐已不在资料库中。",
  playlistGone: "这个歌单不见了",
  absentTracks: (number) => `另有 ${digits(number)} 首不在资料库中`,
  addToPlaylistTitle: "添加到歌单",
};
