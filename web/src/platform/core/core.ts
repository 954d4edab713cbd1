import type {
  DirectoryMessage,
  DirectoryReply,
  DraftMessage,
  DraftReply,
  ListenerMessage,
  ListenerReply,
  QueryMessage,
  QueryReply,
  ReaderMessage,
  ReaderReply,
} from "../../generated/swift";

interface Exports {
  memory: WebAssembly.Memory;
  reserve: (length: number) => number;
  dispatch: () => number;
  dispatchToReader: () => number;
  dispatchToDirectory: () => number;
  dispatchToDraft: () => number;
  dispatchToQuery: () => number;
  reply: () => number;
}

const wasiSuccess = 0;
const wasiBadDescriptor = 8;

/** The browser's Unicode tables, in the order of the core's `SearchFolding.Transform`. */
const textTransforms: ((text: string) => string)[] = [
  (text) => text.toLowerCase(),
  (text) => text.normalize("NFKD"),
  (text) => text.normalize("NFC"),
];

/** EarshotCore, running as Wasm. */
export class Core {
  private constructor(private readonly exports: Exports) {}

  static async start(module: WebAssembly.Module): Promise<Core> {
    const instance = await WebAssembly.instantiate(module, {
      host: {
        transformText: (transform: number, length: number): void => {
          const text = core.read(length);
          core.write(textTransforms[transform]?.(text) ?? text);
        },
      },
      // The C library imports these. The core has no files, and its effects never depend on a hash's seed.
      wasi_snapshot_preview1: {
        fd_close: () => wasiBadDescriptor,
        fd_seek: () => wasiBadDescriptor,
        fd_write: () => wasiBadDescriptor,
        random_get: () => wasiSuccess,
      },
    });
    const core: Core = new Core(instance.exports as unknown as Exports);
    return core;
  }

  dispatch(message: ListenerMessage): ListenerReply {
    return JSON.parse(this.dispatchText(JSON.stringify(message)));
  }

  dispatchToReader(message: ReaderMessage): ReaderReply {
    return JSON.parse(this.dispatchText(JSON.stringify(message), "dispatchToReader"));
  }

  dispatchToDirectory(message: DirectoryMessage): DirectoryReply {
    return JSON.parse(this.dispatchText(JSON.stringify(message), "dispatchToDirectory"));
  }

  dispatchToDraft(message: DraftMessage): DraftReply {
    return JSON.parse(this.dispatchText(JSON.stringify(message), "dispatchToDraft"));
  }

  dispatchToQuery(message: QueryMessage): QueryReply {
    return JSON.parse(this.dispatchText(JSON.stringify(message), "dispatchToQuery"));
  }

  dispatchText(text: string, entry: keyof Exports & `dispatch${string}` = "dispatch"): string {
    this.write(text);
    return this.read(this.exports[entry]());
  }

  private write(text: string): void {
    const bytes = new TextEncoder().encode(text);
    // Memory may grow in any call, which replaces its buffer: look at it only afterwards.
    const start = this.exports.reserve(bytes.length);
    new Uint8Array(this.exports.memory.buffer, start, bytes.length).set(bytes);
  }

  private read(length: number): string {
    const start = this.exports.reply();
    return new TextDecoder().decode(new Uint8Array(this.exports.memory.buffer, start, length));
  }
}
