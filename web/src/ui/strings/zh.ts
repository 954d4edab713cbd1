import type { english } from "./en";
import { errors, unexpected } from "./errors.zh";
import { digits } from "./numbers";

export const chinese: typeof english = {
  screenFailed: "无法显示此页面",
  screenFailedHint: (cause) => `应用出错了。（${cause}）`,
  goHome: "返回首页",
  tryAgain: "重试",
  loading: "正在载入",
  notSaved: "本机还没有这些内容",
  notSavedHint: "连接到服务器后就会显示。",
  gone: "已不在资料库中",
  goneHint: "它的文件已被移走，或所在的硬盘没有连接。",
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
  results: "结果",
  play: "播放",
  pause: "暂停",
  andMore: (number) => `还有 ${digits(number)} 项`,
  actOn: (action, title) => `${action}：${title}`,
  seconds: (number) => `${number} 秒`,
  copy: (what) => `拷贝${what}`,
  copied: "已拷贝",
  revoke: "停用",
  revoked: "已停用",
  address: "地址",

  error: (error) => {
    if (error.code === "tooManyAttempts") return `尝试次数过多，请在 ${error.retryAfterMinutes} 分钟后再试。`;
    if (error.code === "unexpected") return `${unexpected}（${error.message}）`;
    return errors[error.code] ?? error.message;
  },

  ownerOnly: "仅限所有者",
  unsaved: "尚未保存",
  test: "测试",
  keyIsSaved: "已保存在服务器上",
  forgetKey: "清除",

  remove: "移除",
  notAllowed: "尚未为你开通",
};
