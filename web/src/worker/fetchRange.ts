import type { ByteRange, Edition, TransferFault } from "../generated/swift";
import { faultOf, overNetwork, RequestError } from "../platform/server/requestError";
import { cutOffParameter } from "../platform/storage/workerProtocol";
import type { ServerConnection } from "./serverConnection";

interface Receiver {
  answered: (edition: Edition, start: number) => void;
  received: (chunk: Uint8Array) => void;
}

/** Reports what the server really sends, which need not be what was asked for. It never throws. */
export async function fetchRange(
  connection: ServerConnection,
  address: URL,
  { start, end }: ByteRange,
  signal: AbortSignal,
  receiver: Receiver,
): Promise<TransferFault | undefined> {
  if (DEBUG && address.searchParams.has(cutOffParameter)) return "offline";
  try {
    const response = await connection.fetch(address, {
      headers: { Range: `bytes=${start}-${end - 1}` },
      cache: "no-store",
      signal,
    });
    if (response.status === 416) return "undecodable";
    if (!response.ok) return faultOf(await RequestError.of(response));

    const header = (name: string): string => response.headers.get(name) ?? "";
    const [, first = 0, length = response.status === 200 ? header("Content-Length") : 0] =
      /^bytes (\d+)-\d+\/(\d+)$/.exec(header("Content-Range")) ?? [];
    const tag = header("ETag").replace(/^W\/|"/g, "");
    receiver.answered({ tag, mediaType: header("Content-Type"), length: Number(length) }, Number(first));

    const body = response.body?.getReader();
    while (body) {
      const { value } = await overNetwork(body.read());
      if (!value) break;
      receiver.received(value);
    }
    return undefined;
  } catch (cause) {
    return faultOf(RequestError.from(cause));
  }
}
