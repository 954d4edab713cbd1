import type { ByteRange, Edition, RenditionID } from "../generated/swift";
import { Core } from "../platform/core/core";
import { faultOf, RequestError } from "../platform/server/requestError";
import { AudioStore } from "../platform/storage/audioStore";
import {
  diskParameter,
  type FillReply,
  type FillRequest,
  heartbeatInterval,
  renditionAt,
} from "../platform/storage/workerProtocol";
import { ReaderDriver } from "./readerDriver";
import { ServerConnection } from "./serverConnection";

/** A request for audio that is to go through the cache. */
export interface AudioRequest {
  disk: string;
  rendition: RenditionID;
  /** The server's own address for it. */
  address: URL;
}

export function audioRequestOf(url: string): AudioRequest | undefined {
  const address = new URL(url);
  const disk = address.searchParams.get(diskParameter);
  const rendition = renditionAt(address);
  address.searchParams.delete(diskParameter);
  return disk && rendition ? { disk, rendition, address } : undefined;
}

/** Answers players and pages from a range reader. */
export class AudioService {
  /** Only that of the latest user, so that the limit on memory holds for the whole worker. */
  private current: { disk: string; reader: Promise<ReaderDriver> } | undefined;

  constructor(private readonly loadCore: () => Promise<WebAssembly.Module>) {}

  /** Where the cache cannot help, the player gets the server's own answer. */
  async play({ disk, rendition, address }: AudioRequest, range: string | undefined): Promise<Response> {
    const reader = await this.reader(disk).catch(console.warn);
    if (!reader) return Response.error();
    const direct = (): Promise<Response> =>
      reader.connection.fetch(address, { headers: range ? { Range: range } : {} });

    return new Promise((resolve) => {
      let stream: ReadableStreamDefaultController<Uint8Array> | undefined;
      const read = reader.open(
        { type: "play", rendition, range },
        {
          address,
          respond(edition, bytes, isPartial) {
            const body = new ReadableStream<Uint8Array>({
              start: (controller) => {
                stream = controller;
              },
              pull: () => read.pull(),
              cancel: () => read.close(),
            });
            resolve(new Response(body, headOf(edition, bytes, isPartial)));
          },
          deliver: (bytes) => stream?.enqueue(bytes),
          end(fault) {
            if (!stream) resolve(fault === "offline" ? Response.error() : direct());
            else if (fault) stream.error(new TypeError(fault));
            else stream.close();
          },
        },
      );
    });
  }

  async fill({ address: url, bytes }: FillRequest, port: MessagePort): Promise<void> {
    const request = audioRequestOf(url);
    if (!request) return;
    const reply = (message: FillReply): void => port.postMessage(message);
    const reader = await this.reader(request.disk).catch((cause: unknown) =>
      reply({ fault: faultOf(RequestError.from(cause)) }),
    );
    if (!reader) return;
    const heartbeat = setInterval(() => reply("working"), heartbeatInterval);
    await new Promise<void>((finish) => {
      const read = reader.open(
        { type: "store", rendition: request.rendition, bytes },
        { address: request.address, end: (fault) => finish(reply({ fault })) },
      );
      port.onmessage = () => finish(read.close());
    });
    clearInterval(heartbeat);
  }

  private reader(disk: string): Promise<ReaderDriver> {
    if (this.current?.disk !== disk) {
      this.current?.reader.then(({ connection }) => connection.close(), console.warn);
      const reader = this.loadCore().then(async (module) => {
        const core = await Core.start(module);
        return new ReaderDriver(core, new AudioStore(disk), await ServerConnection.open(core, disk));
      });
      this.current = { disk, reader };
      reader.catch(() => {
        this.current = undefined;
      });
    }
    return this.current.reader;
  }
}

function headOf(
  { tag, mediaType, length }: Edition,
  { start, end }: ByteRange,
  isPartial: boolean,
): ResponseInit {
  if (start === end) return { status: 416, headers: { "Content-Range": `bytes */${length}` } };
  const headers = new Headers({
    "Accept-Ranges": "bytes",
    "Content-Length": String(end - start),
    "Content-Type": mediaType,
    ETag: `"${tag}"`,
    "X-Content-Type-Options": "nosniff",
  });
  if (isPartial) headers.set("Content-Range", `bytes ${start}-${end - 1}/${length}`);
  return { status: isPartial ? 206 : 200, headers };
}
