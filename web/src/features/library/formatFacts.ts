import type { AudioFormat, Track } from "../../generated/swift";
import { facts } from "../../ui/facts";

const formatNames: Partial<Record<AudioFormat, string>> = {
  vorbis: "Vorbis",
  opus: "Opus",
  wavpack: "WavPack",
  musepack: "Musepack",
  other: "",
};

/** Such as "FLAC · 44.1 kHz · 912 kbit/s". The bit rate is the mean. */
export function formatFacts(tracks: Track[]): string {
  const all = (fact: (track: Track) => string | number): string =>
    [...new Set(tracks.map(fact))].filter(Boolean).join(", ");
  // A track of a cue sheet is served as FLAC, whatever its file is.
  const formats = all(({ item, file }) =>
    file.isShared
      ? (file.path.split(".").at(-1) ?? "").toUpperCase()
      : (formatNames[item.format] ?? item.format.toUpperCase()),
  );
  const rates = all(({ file }) => file.sampleRate / 1000);
  const bits = Math.round(tracks.reduce((sum, { file }) => sum + file.kilobitsPerSecond, 0) / tracks.length);
  return facts(formats, rates && `${rates} kHz`, bits && `${bits} kbit/s`);
}
