import type { english } from "./en";
import { errorStrings } from "./errors.zh";
import { digits } from "./numbers";

export const chinese: typeof english = {
  screenFailed: "页面加载失败",
  screenFailedHint: (cause) => `应用出错了。（${cause}）`,
  goHome: "返回首页",
  tryAgain: "重试",
  loading: "正在加载",
  notSaved: "离线时无法查看",
  notSavedHint: "请连接服务器后再试。",
  gone: "已不在资料库中",
  goneHint: "文件已被移动或删除，或硬盘未连接。",
  minutes: (number) =>
    number <= 60 ? `${number} 分钟` : `${Math.floor(number / 60)} 小时 ${number % 60} 分钟`,
  automatic: "自动",
  save: "保存",
  cancel: "取消",
  back: "返回",

  more: "更多",
  moveUp: "上移",
  moveDown: "下移",
  delete: "删除",
  dismiss: "关闭",

  search: "搜索",
  space: "空格",
  results: "搜索结果",
  play: "播放",
  pause: "暂停",
  andMore: (number) => `还有 ${digits(number)} 项`,
  actOn: (action, title) => `${action}：${title}`,
  seconds: (number) => `${number} 秒`,
  copy: (what) => `复制${what}`,
  copied: "已复制",
  revoke: "停用",
  revoked: "已停用",
  address: "地址",

  ...errorStrings,

  ownerOnly: "仅限管理员",
  unsaved: "有未保存的更改",
  test: "测试",
  keyIsSaved: "已保存在服务器上",
  forgetKey: "移除密钥",

  remove: "移除",
  notAllowed: "暂无权限",
};
