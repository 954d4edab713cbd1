import type { Trouble, TroubleKind } from "../../../generated/swift";
import type { english } from "./en";

function inBrackets(detail: string | undefined): string {
  return detail ? `（${detail}）` : "";
}

function trouble({ kind, subject, detail }: Trouble): string {
  const it = `“${subject}”`;
  const cause = inBrackets(detail);
  const otherWriter = "请重试、换用更大的模型，或改用内置模板。";
  const texts: Record<TroubleKind, string> = {
    scannedPDF: `${it}是扫描件，里面没有文字。请先做文字识别（OCR）。`,
    emptySource: `${it}里没有可读的文字。如果浏览器里能看到，请直接粘贴文字。`,
    unsupportedFile: `${it}不是 PDF、HTML、Markdown 或纯文本，请另存为其中一种。`,
    unreadableSource: `无法读取${it}${cause}。请重新保存，或直接粘贴文字。`,
    sourceTooLarge: `${it}太大了。请拆分，或只提供需要的部分。`,
    deadAddress: `无法获取${it}${cause}。请检查网址，或直接粘贴文字。`,
    privateAddress: `${it}位于内网。如需访问，请联系管理员启用 --allow-private-addresses。`,
    otherLanguage: `${it}与单集的语言不同，翻译需要 AI 模型。请先设置模型，或改用来源的语言。`,
    nothingFound: `没有搜到关于${it}的新资料。请换个说法，或自己提供来源。`,
    noSources: "所有来源都无法使用。",
    unreachable: `无法连接${it}${cause}。请检查地址，并确认它正在运行。`,
    refused: `${it}拒绝了请求${cause}。请检查它的设置。`,
    malformedOutput: `${it}多次返回无效的脚本。${otherWriter}`,
    cutOffOutput: `${it}的输出多次被截断。${otherWriter}`,
    offLanguageOutput: `${it}多次使用了错误的语言。${otherWriter}`,
    emptyOutput: `${it}未能生成可用的内容。${otherWriter}`,
    onlyBasicVoices: `无法安装自然音色${cause}，只能使用机械感较重的 espeak-ng。请更换音色下载源、指定 Piper 音色文件夹，或设置语音服务。`,
    voiceFailed: `音色${it}出错了${cause}。请重试，或换一个音色。`,
    fault: `服务器出错了${cause}，请重试。`,
  };
  return texts[kind];
}

export const chinese: typeof english = {
  voice: {
    hosts: "主播",
    host: (number) => `主播 ${number}`,
    hostName: "名字",
    sameNames: "主播的名字不能相同。",
    one: "音色",
    all: "音色",
    best: "自动",
    bestHint: "按语言选择最佳音色，首次使用时安装",
    engines: { service: "语音服务", piper: "自然", basic: "基础（机械音）" },
    toDownload: (size) => `需下载 ${size}`,
    install: "安装",
    cannotInstall: (cause) => `无法安装${inBrackets(cause)}。管理员可以在工作室设置中更换音色下载源。`,
    sample: "试听",
    sampleFailed: "无法试听。请检查网络，或换一个音色。",
  },
  deleteMenu: "删除单集…",
  deleteTitle: "删除此单集？",
  deleteWarning: "脚本和音频将被永久删除。",

  trouble,

  credits: {
    title: "点数",
    balance: (number) => `余额：${number.toLocaleString("zh")} 点`,
    short: "点数不足",
    shortHint: (balance) =>
      `每分钟需要 1 点，你还有 ${balance.toLocaleString("zh")} 点。请向管理员获取兑换码。`,
    code: "兑换码",
    redeem: "兑换",
    buy: "购买点数",
    charge: "按点数计费",
    chargeHint: "按所选时长计费，每分钟 1 点。适合使用付费 AI 模型的服务器。",
    paymentLink: "付款链接",
    paymentLinkHint: "用户点数不足时显示。收款后请把兑换码发给对方。",
    worth: "兑换码面额",
    makeCode: "生成兑换码",
    codeHint: (worth) => `可兑换 ${worth.toLocaleString("zh")} 点，仅限一次，之后不再显示。`,
  },

  sharing: {
    hint: "在 Android 上，安装后即可在分享菜单中找到 Earshot。在 iOS 上请使用快捷指令，其令牌只能用于制作单集。",
    create: "生成令牌",
    tokenHint: "请立即复制，此令牌只显示一次。",
    steps: [
      "在“快捷指令”中新建快捷指令，并打开“在共享表单中显示”。",
      "添加“获取 URL 内容”，填入上面的地址，方法选 POST。",
      "添加头部 Authorization，值为 Bearer、一个空格和令牌。",
      "请求体选 JSON，添加名为 address 的文本字段，值选“快捷指令输入”。",
    ],
    revoke: "停用令牌",
    revokeWarning: "使用此令牌的快捷指令将失效。",
  },
};
