import {
  type AudioLoad,
  type Item,
  mediaTokenParameter,
  type RenditionID,
  type SpokenLanguage,
} from "../../generated/swift";
import { forcedNetwork } from "../forcedNetwork";
import { isLive } from "../itemCapabilities";
import type { KeyValueStore } from "../storage/keyValueStore";
import { cutOffParameter, diskParameter } from "../storage/workerProtocol";
import { RequestError } from "./requestError";
import type { Server } from "./server";

const tokenKey = "mediaToken";

/** The addresses that a browser fetches by itself, which carry a media token in place of a header. */
export class MediaAddresses {
  private isKept = false;

  private constructor(
    private readonly server: Server,
    private readonly store: KeyValueStore,
    private readonly disk: string,
    private token: string | undefined,
  ) {}

  /** Starts from the last token, so that a tap can play before the server has answered. */
  static async open(server: Server, store: KeyValueStore, disk: string): Promise<MediaAddresses> {
    return new MediaAddresses(server, store, disk, await store.get<string>(tokenKey));
  }

  async renew(): Promise<void> {
    const { token } = await this.server.call("mediaToken", {}, undefined, { triesOnce: true });
    if (token === this.token) return;
    this.token = token;
    await this.keepToken(this.isKept);
  }

  /** A device whose sign-in is encrypted keeps no token that could be read without the passkey. */
  async keepToken(isKept: boolean): Promise<void> {
    this.isKept = isKept;
    await (isKept && this.token ? this.store.set(tokenKey, this.token) : this.store.delete(tokenKey));
  }

  /** For what the browser sends straight to the server's address, which must have proved itself. */
  get provenToken(): string | undefined {
    return this.server.isProven ? this.token : undefined;
  }

  /** Whether this address was made before the server had proved itself, and so could only be refused. */
  lacksToken(address: string): boolean {
    return address.startsWith("http") && !new URL(address).searchParams.has(mediaTokenParameter);
  }

  /** Waits until addresses can have a token, and throws if the server cannot be reached. */
  async waitForToken(signal: AbortSignal): Promise<void> {
    await this.server.reach(signal);
    if (!this.provenToken) throw new RequestError("offline", "There is no media token yet.");
  }

  reverify(): void {
    this.server.reverify();
  }

  /** The service worker answers it from the cache. Without one, as for an AirPlay receiver, the server does. */
  audio(load: AudioLoad): string {
    const isKept = load.fadeStart === undefined && load.item.capabilities.includes("cacheable");
    return isKept ? this.rendition(renditionOf(load)) : this.direct(load);
  }

  rendition(rendition: RenditionID): string {
    if (!this.server.isStored) return this.server.url("audio", rendition, this.provenToken);
    // The service worker has the server prove itself.
    const token = navigator.serviceWorker?.controller ? this.token : this.provenToken;
    const address = new URL(this.server.url("audio", rendition, token));
    address.searchParams.set(diskParameter, this.disk);
    if (DEBUG && forcedNetwork.get() === "none") address.searchParams.set(cutOffParameter, "");
    return address.href;
  }

  /** Past the cache, for asking what the server says. */
  direct(load: AudioLoad): string {
    if (load.fadeStart !== undefined) return this.fade(load.item, load.fadeStart);
    const address = new URL(this.server.url("audio", renditionOf(load), this.provenToken));
    // A browser would otherwise play again what it has buffered from this address.
    if (isLive(load.item)) address.searchParams.set("load", String(load.token));
    return address.href;
  }

  fade(item: Item, start: number): string {
    return this.server.url("fade", { item: item.id, version: item.audioVersion, start }, this.provenToken);
  }

  voiceSample(voice: string, language: SpokenLanguage | undefined): string {
    return this.server.url("voiceSample", { voice, language }, this.provenToken);
  }

  events(): string {
    return this.server.url("events", {}, this.provenToken);
  }
}

function renditionOf({ item, profile }: AudioLoad): RenditionID {
  return { item: item.id, version: item.audioVersion, profile };
}
