import type {
  CoreMessage,
  CoreReply,
  LobbyMessage,
  LobbyReply,
  ReaderMessage,
  ReaderReply,
} from "../../generated/swift";

interface Exports {
  memory: WebAssembly.Memory;
  reserve: (length: number) => number;
  dispatch: () => number;
  dispatchToReader: () => number;
  dispatchToLobby: () => number;
  reply: () => number;
}

const wasiSuccess = 0;
const wasiBadDescriptor = 8;

/** EarshotCore, running as Wasm. */
export class Core {
  private constructor(private readonly exports: Exports) {}

  static async start(module: WebAssembly.Module): Promise<Core> {
    const instance = await WebAssembly.instantiate(module, {
      // The C library imports these. The core has no files, and its effects never depend on a hash's seed.
      wasi_snapshot_preview1: {
        fd_close: () => wasiBadDescriptor,
        fd_seek: () => wasiBadDescriptor,
        fd_write: () => wasiBadDescriptor,
        random_get: () => wasiSuccess,
      },
    });
    return new Core(instance.exports as unknown as Exports);
  }

  dispatch(message: CoreMessage): CoreReply {
    return JSON.parse(this.dispatchText(JSON.stringify(message)));
  }

  dispatchToReader(message: ReaderMessage): ReaderReply {
    return JSON.parse(this.dispatchText(JSON.stringify(message), "dispatchToReader"));
  }

  dispatchToLobby(message: LobbyMessage): LobbyReply {
    return JSON.parse(this.dispatchText(JSON.stringify(message), "dispatchToLobby"));
  }

  dispatchText(text: string, entry: keyof Exports & `dispatch${string}` = "dispatch"): string {
    const { memory, reserve, reply, [entry]: dispatch } = this.exports;
    const bytes = new TextEncoder().encode(text);
    // Memory may grow in any call, which replaces its buffer: look at it only afterwards.
    const start = reserve(bytes.length);
    new Uint8Array(memory.buffer, start, bytes.length).set(bytes);
    const length = dispatch();
    return new TextDecoder().decode(new Uint8Array(memory.buffer, reply(), length));
  }
}
