import {
  type CacheEffect,
  type CacheEvent,
  type CacheSettings,
  type CopyChange,
  diskReportInterval,
  type Item,
  manifestTimeout,
  type OfflineData,
  probeTimeout,
  type RenditionID,
} from "../../../generated/swift";
import { sleep } from "../../../platform/browser/waiting";
import type { CoreDriver } from "../../../platform/core/coreDriver";
import type { MediaAddresses } from "../../../platform/server/mediaAddresses";
import { faultOf, RequestError } from "../../../platform/server/requestError";
import type { Server } from "../../../platform/server/server";
import { type AudioStore, type AudioStoreChange, keyOf } from "../../../platform/storage/audioStore";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import type { CoverCache } from "../../artwork/adapters/coverCache";
import type { PlaylistsAPI } from "../../playlists/adapters/playlistsAPI";
import { followAutoDownloadedLists } from "./autoDownloadedLists";
import { fill } from "./fillCache";
import { LeaderLock } from "./leaderLock";
import type { OfflineMetadata } from "./offlineMetadata";
import { reportNetwork } from "./reportNetwork";

const settingsKey = "cacheSettings";
/** How many copies change in one transaction. */
const batchLimit = 200;

/** Without a secure context there is no service worker, and the app only streams. */
export const canCache: boolean = "serviceWorker" in navigator && "locks" in navigator;

interface Parts {
  core: CoreDriver;
  server: Server;
  media: MediaAddresses;
  offlineMetadata: OfflineMetadata;
  playlistsAPI: PlaylistsAPI;
  coverCache: CoverCache;
  store: KeyValueStore;
  disk: AudioStore;
}

/** Performs the effects of the core's cache. It decides nothing. */
export class AudioCache {
  private readonly leaderLock: LeaderLock;
  private readonly transfers = new Map<number, AbortController>();
  private readonly unread = new Map<string, RenditionID>();
  private saveCount = 0;

  constructor(
    private readonly parts: Parts,
    private readonly signal: AbortSignal,
  ) {
    this.leaderLock = new LeaderLock(
      parts.disk.name,
      (isLeading) => this.send({ type: "leads", isLeading }),
      signal,
    );
    signal.addEventListener("abort", () => {
      parts.disk.channel.onmessage = null;
      for (const transfer of this.transfers.values()) transfer.abort();
    });
  }

  readonly send = (event: CacheEvent): void => this.parts.core.send({ type: "cache", event });

  async restore(): Promise<void> {
    const { disk, server } = this.parts;
    disk.channel.onmessage = ({ data }: MessageEvent<AudioStoreChange>) =>
      this.applyChange(data).catch(console.warn);
    server.onSlowOrFailed = () => this.send({ type: "connectionInDoubt" });
    await this.applyChange("settings");
    reportNetwork(this.send, this.signal);
    if (!canCache) return;
    // On a first visit the worker is still being installed, and a browser may refuse it.
    if (navigator.serviceWorker.controller) await this.open();
    else void navigator.serviceWorker.ready.then(() => this.open());
  }

  private async open(): Promise<void> {
    const { disk, core, playlistsAPI } = this.parts;
    const opened = await Promise.all([disk.everything(), quota()]).catch(console.warn);
    if (!opened) return;
    const [[copies, downloads], room] = opened;
    this.send({ type: "opened", copies, downloads, quota: room });
    this.leaderLock.join();
    followAutoDownloadedLists(core, playlistsAPI, this.signal);
  }

  async perform(effect: CacheEffect): Promise<void> {
    const { server, media, store, disk } = this.parts;
    switch (effect.type) {
      case "fill":
        return this.transfer(effect.token, async (signal) => {
          const fault = await fill(
            { address: media.rendition(effect.rendition), bytes: effect.bytes },
            signal,
          );
          await this.read([effect.rendition]);
          return fault
            ? { type: "failed", fault, token: effect.token }
            : { type: "filled", token: effect.token };
        });
      case "check":
        return this.transfer(effect.token, (signal) => this.check(effect, signal));
      case "saveOfflineData":
        return this.saveOfflineData(effect.item, effect.data).then(
          () => this.send({ type: "savedOfflineData", isDone: true }),
          () => this.send({ type: "savedOfflineData", isDone: false }),
        );
      case "lookUp":
        return this.transfer(effect.token, async (signal) => {
          const item = await server.call("item", { item: effect.item }, undefined, {
            signal,
            triesOnce: true,
          });
          return { type: "found", item, token: effect.token };
        });
      case "stop":
        return this.transfers.get(effect.token)?.abort();
      case "change":
        return this.send({ type: "changed", token: effect.token, isDone: await this.change(effect.changes) });
      case "saveDownloads":
        this.saveCount++;
        // A browser may otherwise empty the storage of an app that has not been opened for a while.
        if (effect.downloads.length > 0) void navigator.storage?.persist?.();
        return disk
          .saveDownloads(effect.downloads, effect.removed)
          .catch(() => this.send({ type: "notSaved" }));
      case "saveSettings":
        if (!(await store.trySet(settingsKey, effect.settings))) return this.send({ type: "notSaved" });
        return disk.announce("settings");
      case "probe": {
        const options = { timeout: probeTimeout, triesOnce: true };
        const status = await server.call("connection", {}, undefined, options).catch(() => undefined);
        return this.send({ type: "probed", token: effect.token, isLocal: status?.isLocal });
      }
      case "takeLead":
        return this.leaderLock.take();
    }
  }

  private async transfer(token: number, work: (signal: AbortSignal) => Promise<CacheEvent>): Promise<void> {
    const transfer = new AbortController();
    this.transfers.set(token, transfer);
    const answer = await work(transfer.signal).catch(
      // The core has forgotten a transfer that it stopped.
      (cause: unknown): CacheEvent | undefined =>
        transfer.signal.aborted
          ? undefined
          : { type: "failed", fault: faultOf(RequestError.from(cause)), token },
    );
    this.transfers.delete(token);
    if (answer) this.send(answer);
  }

  private async check(
    { rendition, item, saving, token }: Extract<CacheEffect, { type: "check" }>,
    signal: AbortSignal,
  ): Promise<CacheEvent> {
    const { server, disk } = this.parts;
    const options = { signal, timeout: manifestTimeout, triesOnce: true };
    const [manifest] = await Promise.all([
      server.call("manifest", rendition, undefined, options),
      this.saveOfflineData(item, saving),
    ]);
    const hashes: string[] = [];
    for (const index of manifest.hashes.keys()) {
      signal.throwIfAborted();
      hashes.push((await disk.segment(rendition, index))?.hash ?? "");
    }
    await this.read([rendition]);
    return { type: "checked", manifest, hashes, token };
  }

  private async saveOfflineData(item: Item, data: OfflineData): Promise<void> {
    const { offlineMetadata, coverCache } = this.parts;
    await coverCache.keep(await offlineMetadata.save(item, data));
  }

  /** Removals have transactions of their own, because a full disk refuses any that also writes. */
  private async change(changes: CopyChange[]): Promise<boolean> {
    try {
      for (let rest = changes; rest.length > 0; ) {
        const isRemoval = rest[0]?.type === "remove";
        const end = rest.findIndex(
          ({ type }, place) => place === batchLimit || (type === "remove") !== isRemoval,
        );
        const batch = end < 0 ? rest : rest.slice(0, end);
        rest = rest.slice(batch.length);
        await this.parts.disk.change(batch);
        await this.read(batch.map(({ rendition }) => rendition));
      }
      return true;
    } catch {
      return false;
    }
  }

  private async applyChange(change: AudioStoreChange): Promise<void> {
    if (change === "settings") {
      const settings = await this.parts.store.get<CacheSettings>(settingsKey);
      if (settings) this.send({ type: "settingsChanged", settings });
    } else if (change === "downloads") {
      const count = this.saveCount;
      const downloads = await this.parts.disk.downloads();
      // What was read before this tab's own change would seem to undo it.
      if (count === this.saveCount) this.send({ type: "downloadsChanged", downloads });
      else await this.applyChange(change);
    } else {
      const isFirst = this.unread.size === 0;
      this.unread.set(keyOf(change.copy), change.copy);
      if (!isFirst) return;
      await sleep(diskReportInterval);
      const renditions = [...this.unread.values()];
      this.unread.clear();
      await this.read(renditions);
    }
  }

  private async read(renditions: RenditionID[]): Promise<void> {
    const found = await this.parts.disk.copies(renditions);
    const removed = renditions.filter((_, place) => !found[place]);
    this.send({ type: "copiesChanged", copies: found.filter((copy) => copy !== undefined), removed });
  }
}

async function quota(): Promise<number | undefined> {
  const estimate = await navigator.storage?.estimate?.().catch(() => undefined);
  return estimate?.quota === undefined ? undefined : Math.floor(estimate.quota);
}
