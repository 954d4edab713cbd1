/** Errors from the server and the core, on any screen. The server's English messages are never shown. */

import { pictureByteLimit } from "../../generated/swift";
import type { RequestError } from "../../platform/server/requestError";
import { causeText, unknownCause } from "./causes.zh";
import type { errorStrings as english } from "./errors.en";
import { problemSubject } from "./queryProblems.zh";
import { reasons } from "./reasons.zh";
import { translate } from "./translations";

export const outsideFaults = {
  withheld: "该服务在这里不提供这首歌。",
  upstream: "无法连接它的来源，或该服务已关闭。请稍后再试。",
};

export const unexpected = "应用出错了。请重试，或刷新页面。";

const invalidRequest = "服务器无法处理此请求。请刷新页面后重试。";

/** For errors without a reason: the app's own, those of a faulty request, and those from another version. */
const codes: Record<RequestError["code"], string> = {
  offline: "无法连接服务器。请检查网络，并确认服务器正在运行。",
  unexpected,
  notRecognised: "未能通过通行密钥验证。请重试，或使用密码。",
  notStored: "浏览器无法保存。请退出无痕浏览，或腾出一些空间。",

  badRequest: invalidRequest,
  wrongMethod: invalidRequest,
  preconditionFailed: invalidRequest,
  rangeNotSatisfiable: invalidRequest,

  unusableUsername: "用户名的长度不符合要求。",
  unusablePassword: "密码的长度不符合要求。",
  signInNeeded: "登录已失效，请重新登录。",
  wrongPassword: "用户名或密码不正确。",
  wrongCode: "此登录码已用过或已过期，请重新生成。",
  wrongPasskey: "服务器不接受这个通行密钥，请使用密码。",
  wrongSetupCode: "此设置链接无效。请使用服务器最近一次显示的链接。",
  wrongCreditCode: "兑换码不正确或已被使用。",
  alreadySetUp: "此服务器已有管理员，请直接登录。",
  nameTaken: "已有同名用户，请换一个名字。",
  httpsNeeded: "不能从互联网通过未加密连接发送密码，请改用 HTTPS。",
  tooManyAttempts: "尝试次数过多，请稍后再试。",
  notAllowed: "你没有这项权限，请联系管理员开通。",
  ownerOnly: "只有管理员可以执行此操作。",
  notEnoughCredits: "点数不足。",

  notFound: "找不到此内容，它可能已被删除。",
  fileMissing: "文件已不在原处。请检查硬盘是否已连接。",
  withheld: outsideFaults.withheld,
  audioChanged: "音频已更改，请重新加载。",
  draftChanged: "草稿已更改，请查看后重试。",
  limitReached: "数量已达上限，请先删除一些。",
  readOnly: "此内容无法修改。",
  cannotMerge: "这两者无法合并，请另选一个。",
  notMerged: "没有可拆分的内容。",
  tooLarge: "文件太大了，请换一个小一些的。",
  pictureTooLarge: `图片太大了：超过 ${pictureByteLimit >> 20} MB，或像素过多。请换一张小一些的。`,
  cannotConvert: "无法转码，详情请查看服务器日志。",
  notAPicture: "无法读取此图片。请使用 JPEG、PNG、WebP 或 HEIC 格式。",
  notAudio: "无法读取此音频。请选择音乐文件，例如 MP3 或 FLAC。",
  noQRCode: "图片中没有二维码。请换一张更近、更清晰的。",

  notAFeed: "这不是播客的订阅源。请使用播客的 RSS 链接。",
  privateAddress: "这个网址位于内网。如需允许，请用 --allow-private-addresses 启动服务器。",
  deadAddress: "无法从这个网址获取内容。请检查网址，或稍后再试。",
  notSetUp: "这项服务尚未开启，或还缺少设置。",
  serviceDown: "无法连接该服务。请稍后再试，或检查它的地址。",
  serviceBusy: "该服务正忙，请稍后再试。",
  serviceRefused: "该服务拒绝了请求，请检查密钥或账号。",

  serverFault: "服务器出错了，详情请查看服务器日志。",
  cannotStore: "服务器的磁盘已满或只读，未能保存。请腾出空间后重试。",
};

function error({ code, reason, message }: RequestError): string {
  if (code === "unexpected") return `${unexpected}（${message}）`;
  // A later server may send a reason or a code that this app does not know.
  return (reason && translate(reasons, reason)) ?? codes[code] ?? invalidRequest;
}

export const errorStrings: typeof english = {
  error,
  failure: (_english, cause) => (cause ? causeText(cause) : unknownCause),
  failureDetail: (_english, cause) => cause && causeText(cause),
  problemSubject,
};
