/** What is wrong with the rules of a smart playlist or a filter. */

import type { QueryProblem, QueryProblemDetail, QueryProblemKind } from "../../generated/swift";

const details: Record<QueryProblemDetail, (value: string) => string> = {
  tooManyRules: (limit) => `${limit} 条规则`,
  tooManySortFields: (limit) => `${limit} 个排序字段`,
  tooManyLevels: (limit) => `${limit} 层分组`,
  tooManyLinkedPlaylists: (limit) => `${limit} 个依次引用的歌单`,
  valuesTooLarge: (limit) => `${limit} KB 的值`,
  fileTooLarge: (limit) => `${limit} MB`,
  notJSON: (parserMessage) => (parserMessage ? `不是有效的 JSON：${parserMessage}` : "不是有效的 JSON"),
  groupMissing: () => "需要“all”或“any”其中之一",
  groupNotAList: (key) => `“${key}”必须是列表`,
  parentMissing: () => "分组缺少上级分组",
  comparisonMissing: () => "每条规则都需要一个条件",
  fieldMissing: (key) => `“${key}”缺少字段`,
};

const sentences: Record<QueryProblemKind, (subject: string) => string> = {
  unknownField: (subject) => `字段“${subject}”无法识别或不能用在这里，请修改或删除。`,
  unknownComparison: (subject) => `条件“${subject}”无法识别或不适用于该字段，请换一个。`,
  badValue: (subject) => `“${subject}”的值不适用于该字段，请修改。`,
  circularReference: (subject) => `这些歌单循环引用：${subject}。请删除其中一条规则。`,
  missingPlaylist: (subject) => `歌单“${subject}”不存在，按空歌单处理。`,
  tooComplex: (subject) => `规则过于复杂，上限为 ${subject}。请简化。`,
  malformed: (subject) => `无法读取规则：${subject}。`,
};

export function problemSubject({ name, detail, value = "", playlist }: QueryProblem): string {
  if (!detail) return name;
  const text = details[detail](value);
  return playlist ? `${playlist} → ${text}` : text;
}

export function queryProblemText(problem: QueryProblem): string {
  return sentences[problem.kind](problemSubject(problem));
}
