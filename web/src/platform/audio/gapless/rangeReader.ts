import { segmentLength } from "../../../generated/swift";

/** Reads one address from any place onwards, a range at a time, and only as far as it is asked to. */
export class RangeReader {
  /** The place in the file of the first byte that has not been handed out. */
  private offset = 0;
  private unread = new Uint8Array();
  private request = new AbortController();
  private reply: { body: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>; end: number } | undefined;
  private edition: string | null | undefined;

  constructor(private readonly address: () => string) {}

  seek(offset: number): void {
    const distance = offset - this.offset;
    if (distance >= 0 && distance <= this.unread.length) this.unread = this.unread.subarray(distance);
    else this.stop();
    this.offset = offset;
  }

  /** Ends the request, and with it any read that is waiting. A later read starts another. */
  stop(): void {
    this.request.abort();
    this.request = new AbortController();
    this.reply = undefined;
    this.unread = new Uint8Array();
  }

  /** At least one byte, as soon as there is one. */
  async readSome(limit: number): Promise<Uint8Array<ArrayBuffer>> {
    const { signal } = this.request;
    while (this.unread.length === 0) {
      const reply = this.reply && this.offset < this.reply.end ? this.reply : await this.ask(signal);
      const { value } = await reply.body.read();
      signal.throwIfAborted();
      if (!value) throw new Error("The reply was cut short.");
      this.reply = reply;
      this.unread = value;
      // Reading on to its end lets the browser use the connection again.
      if (this.offset + value.length >= reply.end) reply.body.read().catch(() => undefined);
    }
    const bytes = this.unread.subarray(0, limit);
    this.seek(this.offset + bytes.length);
    return bytes;
  }

  async read(count: number): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = new Uint8Array(count);
    for (let filled = 0; filled < count; ) {
      const more = await this.readSome(count - filled);
      bytes.set(more, filled);
      filled += more.length;
    }
    return bytes;
  }

  private async ask(signal: AbortSignal): Promise<NonNullable<RangeReader["reply"]>> {
    const { offset } = this;
    // Requests end where the segments of the device's cache do.
    const last = offset - (offset % segmentLength) + segmentLength - 1;
    const { status, headers, body } = await fetch(this.address(), {
      headers: { Range: `bytes=${offset}-${last}` },
      cache: "no-store",
      signal,
    });
    const [, from, to] = /^bytes (\d+)-(\d+)\//.exec(headers.get("Content-Range") ?? "") ?? [];
    if (status !== 206 || !body || Number(from) !== offset) throw new Error(`The server answered ${status}.`);
    this.edition ??= headers.get("ETag");
    if (this.edition !== headers.get("ETag")) throw new Error("The audio is no longer the same.");
    return { body: body.getReader(), end: Number(to) + 1 };
  }
}
