import type { Track } from "../../generated/swift";
import { facts } from "../../ui/facts";

/** By the name of a format or a codec. Any other is shown in capitals. */
const names: Record<string, string> = {
  vorbis: "Vorbis",
  opus: "Opus",
  speex: "Speex",
  wavpack: "WavPack",
  musepack: "Musepack",
  shorten: "Shorten",
  ac3: "AC-3",
  eac3: "E-AC-3",
  truehd: "TrueHD",
};

function formatName({ item, file }: Track): string {
  // A track of a cue sheet is served as FLAC, whatever its file is.
  const name = file.isShared || item.format === "other" ? (file.codec ?? "") : item.format;
  return names[name] ?? name.toUpperCase();
}

/** Such as "FLAC · 24-bit · 44.1 kHz · 912 kbit/s". The bit rate is the mean. */
export function formatFacts(tracks: Track[]): string {
  const all = (fact: (track: Track) => string | number | undefined): string =>
    [...new Set(tracks.map(fact))].filter(Boolean).join(", ");
  const depths = all(({ item }) => item.bitDepth);
  const rates = all(({ file }) => file.sampleRate / 1000);
  const bits = Math.round(tracks.reduce((sum, { file }) => sum + file.kilobitsPerSecond, 0) / tracks.length);
  return facts(all(formatName), depths && `${depths}-bit`, rates && `${rates} kHz`, bits && `${bits} kbit/s`);
}
