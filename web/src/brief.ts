/** What the one box of Create holds: a topic, pasted text, addresses, or some of each. */

import { type SourceMode, sourceLimit, topicLengthLimit } from "./generated/swift";

export interface Brief {
  topic?: string;
  text?: string;
  addresses: string[];
}

/** Why no episode could come of a brief. */
export type Lack = "source" | "fewerSources";

/** It has brackets only in pairs, and none of the punctuation that Chinese sets around it without a space. */
const address = /(?:https?:\/\/|\bwww\.)(?:[^\s<>"()，。；！？、“”（）]|\([^\s()]*\))+/gi;
const closingPunctuation = /[.,;:!?']+$/;
/** So short a line is a topic, even if it has several sentences. */
const shortLine = 100;
/** A share sheet puts a page's title, or a few words, beside its address. */
const captionLimit = 500;

export function readBrief(typed: string): Brief {
  const words = withoutAddresses(typed);
  if (isTopic(words)) return { topic: words || undefined, addresses: addressesIn(typed) };

  // The links within an article are part of it. Only those before or after it are sources too.
  const lines = typed.split("\n");
  const isProse = lines.map((line) => withoutAddresses(line) !== "");
  const [first, last] = [isProse.indexOf(true), isProse.lastIndexOf(true)];
  const prose = lines.splice(first, last - first + 1);
  return { text: prose.join("\n"), addresses: addressesIn(lines.join("\n")) };
}

function sourceCount({ text, addresses }: Brief, fileCount: number): number {
  return addresses.length + fileCount + (text ? 1 : 0);
}

/** What the server will do: sources that are given are always used, and with none there is only research. */
export function modeOf(brief: Brief, fileCount: number, chosen: SourceMode | undefined): SourceMode {
  if (chosen === "mine") return chosen;
  if (sourceCount(brief, fileCount) === 0) return "research";
  return chosen ? "both" : "mine";
}

export function lackOf(brief: Brief, fileCount: number, mode: SourceMode): Lack | undefined {
  const sources = sourceCount(brief, fileCount);
  if (sources > sourceLimit) return "fewerSources";
  return mode === "mine" && sources === 0 ? "source" : undefined;
}

/** What to put in the box for a share. Apps give a page's address in either field. */
export function sharedText({ title, text, url }: Record<string, string | undefined>): string | undefined {
  const captioned = text && text.length < captionLimit ? addressesIn(text)[0] : undefined;
  return url || captioned || text || title;
}

function addressesIn(text: string): string[] {
  const found = (text.match(address) ?? []).map((one) => one.replace(closingPunctuation, ""));
  return [...new Set(found.map((one) => one.replace(/^www\./i, "https://$&")))];
}

function withoutAddresses(text: string): string {
  const rest = text.replace(address, "").trim();
  return /[\p{L}\p{N}]/u.test(rest) ? rest : "";
}

function isTopic(words: string): boolean {
  if (words.includes("\n") || words.length > topicLengthLimit) return false;
  return words.length <= shortLine || !/[.!?] \S|[。！？]\S/.test(words);
}
