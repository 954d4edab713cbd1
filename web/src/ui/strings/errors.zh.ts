/** What the server's error codes and the core's faults say, on any screen. */

import { pictureByteLimit } from "../../generated/swift";
import type { RequestError } from "../../platform/server/requestError";

export const outsideFaults = {
  withheld: "该服务在这里不提供这首歌。",
  upstream: "无法连接它的来源，或该服务已关闭。请稍后再试。",
};

export const unexpected = "应用出错了。请重试，或重新载入页面。";

const tidyErrors: Partial<Record<RequestError["code"], string>> = {
  notAPicture: "这不是可以读取的图片。请使用 JPEG、PNG、WebP 或 HEIC，或图片本身的网址。",
  pictureTooLarge: `图片太大了：超过 ${pictureByteLimit >> 20} MB，或像素过多。请换一张小一些的。`,
  privateAddress: "这个网址位于内网。请保存图片后选择文件，或用 --allow-private-addresses 启动服务器。",
  deadAddress: "无法从这个网址获取图片。请检查网址，或保存图片后选择文件。",
  notAudio: "这不是可以读取的音频。请选择音乐文件，例如 MP3 或 FLAC。",
  cannotMerge: "这两者无法合并，也许已经是同一个了。请另选一个。",
  notMerged: "已经没有合并进来的内容了。",
};

const connectingErrors = {
  wrongCode: "此登录码已用过或已过期。请在“我的”中重新生成。",
  wrongPasskey: "服务器不接受这个通行密钥，请使用密码。",
  notRecognised: "未能通过通行密钥验证。请重试，或使用密码。",
  notAllowed: "你没有这项权限，可以请服务器的所有者开通。",
  notStored: "浏览器拒绝保存。请退出无痕浏览，或腾出一些空间。",
  httpsNeeded: "不能从互联网通过未加密连接发送密码。请改用 HTTPS，或在家庭网络或 VPN 中操作。",
  nameTaken: "已有同名用户，请换一个名字。",
  noQRCode: "图片中没有二维码。请换一张更近、更清晰的。",
};

export const errors: Partial<Record<RequestError["code"], string>> = {
  offline: "无法连接服务器。请检查网络，并确认服务器正在运行。",
  wrongPassword: "用户名或密码不正确。",
  wrongSetupCode: "此设置链接无效。请使用服务器最近一次显示的链接。",
  alreadySetUp: "此服务器已有所有者，请直接登录。",
  unusableUsername: "用户名需要 1 到 64 个字符。",
  unusablePassword: "密码需要 8 到 1024 个字符。",
  signInNeeded: "登录已失效，请重新登录。",
  ownerOnly: "只有服务器的所有者可以这样做。",
  notFound: "资料库中已没有此内容。",
  limitReached: "数量已达上限，请先删除或停用一些。",
  draftChanged: "这一集刚刚有了变化，请看过之后再试。",
  wrongCreditCode: "兑换码不正确或已被使用，请向服务器的所有者再要一个。",
  serverFault: "服务器出错了，原因请查看服务器日志。",
  cannotStore: "服务器的磁盘已满或只读，未能保存。请腾出空间后重试。",
  ...connectingErrors,
  ...tidyErrors,
};
