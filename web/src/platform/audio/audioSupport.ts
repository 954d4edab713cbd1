import type { AudioFormat, AudioLoad, Decoders } from "../../generated/swift";
import { sleep } from "../browser/waiting";
import { joinableCodecs } from "./gapless/timeline";

/** How to ask a browser about each format that some browser can play. */
const mediaTypes: [AudioFormat, string][] = [
  ["mp3", "audio/mpeg"],
  ["flac", "audio/flac"],
  ["aac", 'audio/mp4; codecs="mp4a.40.2"'],
  ["alac", 'audio/mp4; codecs="alac"'],
  ["vorbis", 'audio/ogg; codecs="vorbis"'],
  ["opus", 'audio/ogg; codecs="opus"'],
  ["wav", "audio/wav"],
  ["aiff", "audio/aiff"],
];

export function decoders(): Decoders {
  const element = new Audio();
  const playable = mediaTypes.filter(([, type]) => element.canPlayType(type) !== "");
  return { formats: playable.map(([format]) => format), joinable: joinableCodecs() };
}

/** An iPhone ignores a new volume, and some versions pretend for a moment that they have not. */
export async function canSetVolume(): Promise<boolean> {
  const element = Object.assign(new Audio(), { volume: 0.5 });
  if (CSS.supports("selector(:volume-locked)") && element.matches(":volume-locked")) return false;
  await sleep(0);
  return element.volume === 0.5;
}

/** Whether its bytes are fragmented MP4 of a codec that this browser's MediaSource takes. */
export function isJoinable({ item, profile, fadeStart }: AudioLoad): boolean {
  if (fadeStart !== undefined || profile === "original" || profile === "flac") return false;
  const remuxed = item.format === "mp3" || item.format === "aac" ? item.format : "flac";
  return joinableCodecs().includes(profile === "remux" ? remuxed : "aac");
}
