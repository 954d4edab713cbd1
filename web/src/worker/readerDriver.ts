import {
  type ByteRange,
  type Edition,
  type RangeReaderEffect,
  type RangeReaderEvent,
  type RenditionID,
  segmentLength,
  type TransferFault,
} from "../generated/swift";
import type { Core } from "../platform/core/core";
import type { AudioStore } from "../platform/storage/audioStore";
import { isDiskFull } from "../platform/storage/database";
import { fetchRange } from "./fetchRange";
import type { ServerConnection } from "./serverConnection";

/** Whoever has asked for bytes. */
export interface Client {
  /** Where the server has them. */
  address: URL;
  respond?: (edition: Edition, bytes: ByteRange, isPartial: boolean) => void;
  deliver?: (bytes: Uint8Array) => void;
  end: (fault: TransferFault | undefined) => void;
}

export interface Read {
  pull: () => void;
  close: () => void;
}

type Opening = { rendition: RenditionID } & (
  | { type: "play"; range?: string }
  | { type: "store"; bytes: ByteRange }
);

/** Moves bytes between clients, memory, the disk and the server, as the core's range reader says. */
export class ReaderDriver {
  private readonly clients = new Map<number, Client>();
  private readonly buffers = new Map<number, Uint8Array>();
  private readonly fetches = new Map<number, AbortController>();
  /** Effects can lead to events, which must wait for the effects before them. */
  private readonly inbox: [RangeReaderEvent, Uint8Array | undefined][] = [];
  private lastRead = 0;
  private wakeTimer: number | undefined;

  constructor(
    private readonly core: Core,
    readonly disk: AudioStore,
    readonly connection: ServerConnection,
  ) {}

  open(opening: Opening, client: Client): Read {
    const read = ++this.lastRead;
    this.clients.set(read, client);
    this.send({ ...opening, read });
    return {
      pull: () => this.send({ type: "pull", read }),
      close: () => this.clients.delete(read) && this.send({ type: "close", read }),
    };
  }

  private readonly send = (event: RangeReaderEvent, bytes?: Uint8Array): void => {
    if (this.inbox.push([event, bytes]) > 1) return;
    try {
      for (const [event, bytes] of this.inbox) {
        const { effects, error } = this.core.dispatchToReader({ now: Date.now(), event });
        if (error) this.refuse(event, error);
        for (const effect of effects) this.perform(effect, bytes);
      }
    } finally {
      this.inbox.length = 0;
    }
  };

  /** As for a profile, or a record, that only another version of the app knows. */
  private refuse(event: RangeReaderEvent, error: string): void {
    console.warn(`The reader refused ${event.type}: ${error}`);
    if (event.type === "loaded") this.send({ type: "notLoaded", buffer: event.buffer, isLost: true });
    if (event.type === "answered") this.send({ type: "ended", token: event.token, fault: "server" });
    if (!("read" in event)) return;
    this.perform({ type: "end", read: event.read, fault: "server" }, undefined);
    this.send({ type: "close", read: event.read });
  }

  private perform(effect: RangeReaderEffect, arrived: Uint8Array | undefined): unknown {
    switch (effect.type) {
      case "respond":
        return this.clients.get(effect.read)?.respond?.(effect.edition, effect.bytes, effect.isPartial);
      case "deliver": {
        const { start, end } = effect.bytes;
        return this.clients.get(effect.read)?.deliver?.(this.buffer(effect.buffer).slice(start, end));
      }
      case "end":
        this.clients.get(effect.read)?.end(effect.fault);
        return this.clients.delete(effect.read);
      case "hold": {
        const { start, end } = effect.bytes;
        return arrived && this.buffer(effect.buffer).set(arrived.subarray(start, end), effect.place);
      }
      case "release":
        return this.buffers.delete(effect.buffer);
      case "lookUp":
        return this.lookUp(effect.rendition, effect.read);
      case "load":
        return this.load(effect);
      case "save":
        return this.save(effect);
      case "change":
        return this.disk.change([effect.change]).catch(console.warn);
      case "fetch":
        return this.fetch(effect);
      case "abort":
        return this.fetches.get(effect.token)?.abort();
      case "wake":
        clearTimeout(this.wakeTimer);
        this.wakeTimer = setTimeout(() => this.send({ type: "woke" }), effect.milliseconds);
        return undefined;
    }
  }

  private buffer(id: number): Uint8Array {
    const buffer = this.buffers.get(id) ?? new Uint8Array(segmentLength);
    this.buffers.set(id, buffer);
    return buffer;
  }

  // The three that follow are answered in their order, so each awaits the disk exactly once.

  private async lookUp(rendition: RenditionID, read: number): Promise<void> {
    try {
      const [copy] = await this.disk.copies([rendition]);
      this.send({ type: "lookedUp", copy, read });
    } catch {
      this.send({ type: "lookedUp", read });
    }
  }

  private async load({
    rendition,
    segment: index,
    buffer,
  }: RangeReaderEffect & { type: "load" }): Promise<void> {
    try {
      const segment = await this.disk.segment(rendition, index);
      if (!segment) return this.send({ type: "notLoaded", buffer, isLost: true });
      const { edition, runs, bytes } = segment;
      this.send({ type: "loaded", buffer, edition, runs }, new Uint8Array(bytes));
    } catch {
      this.send({ type: "notLoaded", buffer, isLost: false });
    }
  }

  private async save({ save, token }: RangeReaderEffect & { type: "save" }): Promise<void> {
    const packed = new Uint8Array(save.runs.reduce((sum, { start, end }) => sum + end - start, 0));
    let place = 0;
    for (const { start, end } of save.runs) {
      packed.set(this.buffer(save.buffer).subarray(start, end), place);
      place += end - start;
    }
    try {
      const hasRoom = await this.disk.save(save, packed.buffer);
      this.send({ type: "saved", token, fault: hasRoom ? undefined : "noRoom" });
    } catch (error) {
      this.send({ type: "saved", token, fault: isDiskFull(error) ? "diskFull" : "damaged" });
    }
  }

  private async fetch({ bytes, read, token }: RangeReaderEffect & { type: "fetch" }): Promise<void> {
    const address = this.clients.get(read)?.address;
    if (!address) return;
    const control = new AbortController();
    this.fetches.set(token, control);
    const fault = await fetchRange(this.connection, address, bytes, control.signal, {
      answered: (edition, start) => this.send({ type: "answered", token, edition, start }),
      received: (chunk) => this.send({ type: "received", token, count: chunk.length }, chunk),
    });
    this.fetches.delete(token);
    if (fault === "offline" && !control.signal.aborted) this.connection.reverify();
    this.send({ type: "ended", token, fault });
  }
}
