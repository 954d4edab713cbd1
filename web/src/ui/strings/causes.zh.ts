/** The underlying causes of failed requests, jobs, backups, episodes and files. */

import type { FailureCause } from "../../generated/swift";
import { queryProblemText } from "./queryProblems.zh";
import { type Translations, translate } from "./translations";

export const unknownCause = "详情请查看服务器日志";

export function afterColon(text: string | undefined): string {
  return text ? `：${text}` : "";
}

export function causeText(cause: FailureCause): string {
  return translate(causes, cause) ?? unknownCause;
}

const causes: Translations<FailureCause> = {
  // Requests to other servers
  privateAddress: () => "位于内网",
  unknownHost: () => "找不到主机",
  connectionRefused: () => "连接被拒绝",
  timedOut: () => "已超时",
  untrustedCertificate: () => "证书不受信任",
  tooManyRequests: () => "等待中的请求太多",
  httpStatus: ({ status, serviceMessage }) => `HTTP ${status}${afterColon(serviceMessage)}`,
  invalidAddress: () => "不是有效的网址",
  invalidResponse: () => "返回的内容无效",
  wrongService: () => "该地址上是另一个服务",
  noSearchResults: () => "测试搜索没有结果",
  searchEnginesFailed: ({ serviceMessage }) => `它的搜索引擎没有响应：${serviceMessage}`,
  jsonFormatOff: () => "请在它的 settings.yml 中把 json 加入 search.formats",
  contactNeeded: ({ status, serviceMessage }) =>
    `HTTP ${status}${afterColon(serviceMessage)}；管理员在外部服务中填写联系方式后，它会允许更多请求`,

  // Programs
  programMissing: ({ program }) => `未安装 ${program}，或它不在 PATH 中`,
  programNotStarted: ({ program, systemMessage }) => `无法启动 ${program}：${systemMessage}`,
  programExited: ({ status }) => `程序已退出，状态码为 ${status}`,
  programCrashed: ({ signal }) => `程序崩溃，信号为 ${signal}`,
  tooMuchOutput: () => "程序输出过多",
  chromaprintMissing: () => "FFmpeg 不带 Chromaprint，请安装带有它的版本",

  // Storage
  diskFull: () => "磁盘已满",
  diskReadOnly: () => "磁盘是只读的",
  permissionDenied: () => "没有访问权限",
  fileNotFound: () => "文件或文件夹不存在",
  databaseDamaged: () => "数据库已损坏",
  musicFolderUnavailable: ({ path }) => `无法读取音乐文件夹“${path}”，请检查硬盘和权限`,
  noRoomForBackup: ({ megabytes }) => `备份空间不足，还需要 ${megabytes} MB`,
  backupCheckFailed: () => "备份未通过完整性检查，请检查硬盘",

  // The content of files
  tooLarge: ({ megabytes }) => `超过 ${megabytes} MB`,
  fileEmpty: () => "文件是空的",
  fileDamaged: () => "文件已损坏，或不是音频",
  fileProtected: () => "文件受 DRM 保护",
  formatUnsupported: () => "不支持此格式",
  video: () => "这是视频",
  tooManyEntries: ({ limit }) => `超过 ${limit} 项`,
  invalidRules: ({ problem }) => queryProblemText(problem),

  // Cue sheets
  cueTimeInvalid: ({ line, text }) => `第 ${line} 行的“${text}”应为 03:25:00 这样的时间`,
  cueIndexMissing: ({ track }) => `第 ${track} 轨缺少 INDEX 行`,
  cueTrackOutOfOrder: ({ track }) => `第 ${track} 轨的开始时间不晚于上一轨`,
  cueHasNoTracks: () => "没有音频 TRACK",
  cueHasTooManyTracks: ({ limit }) => `超过 ${limit} 轨`,
  cueFileLineMissing: () => "缺少 FILE 行",
  cueFileNotFound: ({ file }) => `所在文件夹中没有它引用的“${file}”`,
  cueTracksOutOfOrder: ({ file }) => `“${file}”的曲目顺序有误`,
  cueTrackPastEnd: ({ track, file }) => `第 ${track} 轨的开始时间超出了“${file}”的时长`,

  // Creating episodes
  interrupted: ({ times }) => `制作此单集时中断了 ${times} 次`,
  pythonMissing: () => "Piper 需要带 venv 模块的 Python，请安装 python3-venv",
  voiceNotOnHub: ({ host, voice }) => `${host} 不提供 ${voice}`,
  voiceNotInstalled: () => "尚未安装",
  noVoiceForLanguage: () => "没有英文或中文的音色",
  voiceSilent: () => "没有输出音频",
  noSoundForLine: ({ text }) => `“${text}”没有生成音频`,

  // Anything else
  quoted: ({ text }) => text,
};
