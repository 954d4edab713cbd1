/** Reads the header of the server's fragmented MP4. Anything that is not as expected throws. */

export type Codec = "aac" | "mp3" | "flac";

export interface Fragment {
  /** In bytes. */
  offset: number;
  size: number;
  /** In seconds from the recording's start, so the encoder's delay comes before 0. */
  start: number;
  end: number;
}

export interface Header {
  codec: Codec;
  sampleRate: number;
  /** The seconds that the encoder added before the recording. */
  delay: number;
  /** The recording's seconds. */
  length: number;
  /** What a SourceBuffer needs before any fragment. */
  initialization: Uint8Array<ArrayBuffer>;
  fragments: Fragment[];
}

/** Gives exactly so many of a file's next bytes. */
type Read = (count: number) => Promise<Uint8Array<ArrayBuffer>>;

const boxHeaderLength = 8;
const headerBoxLimit = 1 << 20;

function view(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function nameOf(box: Uint8Array): string {
  return String.fromCharCode(...box.subarray(4, boxHeaderLength));
}

function* boxes(bytes: Uint8Array<ArrayBuffer>): Generator<Uint8Array<ArrayBuffer>> {
  for (let rest = bytes; rest.length > 0; ) {
    const size = view(rest).getUint32(0);
    if (size < boxHeaderLength || size > rest.length) throw new Error("A box has an impossible size.");
    yield rest.subarray(0, size);
    rest = rest.subarray(size);
  }
}

/** The box at the end of this path of names. */
function find(bytes: Uint8Array<ArrayBuffer>, ...[name, ...inner]: string[]): Uint8Array<ArrayBuffer> {
  for (const box of boxes(bytes)) {
    if (nameOf(box) === name) return inner.length > 0 ? find(box.subarray(boxHeaderLength), ...inner) : box;
  }
  throw new Error(`There is no ${name} box.`);
}

async function readBox(read: Read, name: string): Promise<Uint8Array<ArrayBuffer>> {
  const start = await read(boxHeaderLength);
  const size = view(start).getUint32(0);
  if (nameOf(start) !== name || size < boxHeaderLength || size > headerBoxLimit) {
    throw new Error(`The next box is not ${name}.`);
  }
  const box = new Uint8Array(size);
  box.set(start);
  box.set(await read(size - boxHeaderLength), boxHeaderLength);
  return box;
}

function codecOf(movie: Uint8Array<ArrayBuffer>): Codec {
  const entry = find(movie, "moov", "trak", "mdia", "minf", "stbl", "stsd").subarray(16);
  if (nameOf(entry) === "fLaC") return "flac";
  const objectType = find(entry.subarray(36), "esds")[19];
  return objectType === 0x40 ? "aac" : "mp3";
}

export async function readHeader(read: Read): Promise<Header> {
  const type = await readBox(read, "ftyp");
  const movie = await readBox(read, "moov");
  const index = view(await readBox(read, "sidx"));

  const sampleRate = index.getUint32(16);
  const edit = view(find(movie, "moov", "trak", "edts", "elst"));
  const length = Number(edit.getBigUint64(16));
  const delay = Number(edit.getBigUint64(24));

  let offset = type.length + movie.length + index.byteLength;
  let sample = -delay;
  const fragments = Array.from({ length: index.getUint16(30) }, (_, number) => {
    const size = index.getUint32(32 + 12 * number);
    const samples = index.getUint32(36 + 12 * number);
    const fragment = { offset, size, start: sample / sampleRate, end: (sample + samples) / sampleRate };
    offset = offset + size;
    sample = sample + samples;
    return fragment;
  });
  if (sampleRate === 0 || length === 0 || sample < length)
    throw new Error("The index does not cover the track.");

  // Browsers differ in what they make of an edit list, so it is hidden from them and applied as a window.
  find(movie, "moov", "trak", "edts").set(new TextEncoder().encode("free"), 4);
  const initialization = new Uint8Array(type.length + movie.length);
  initialization.set(type);
  initialization.set(movie, type.length);
  return {
    codec: codecOf(movie),
    sampleRate,
    delay: delay / sampleRate,
    length: length / sampleRate,
    initialization,
    fragments,
  };
}

/** A whole fragment's audio, without its boxes. */
export function packetsOf(fragment: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  return find(fragment, "mdat").subarray(boxHeaderLength);
}
