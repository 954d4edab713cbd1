import type {
  DirectoryView,
  ServerDirectoryEffect,
  ServerDirectoryEvent,
  ServerDraftEvent,
  ServerList,
  SignOutStep,
} from "../../generated/swift";
import { randomText } from "../bytes";
import type { Core } from "../core/core";
import { Observable } from "../observable";
import { KeyValueStore } from "../storage/keyValueStore";
import { checkHealth } from "./healthCheck";

const listKey = "servers";

/** What a page does for the directory. The service worker has none, and only follows what pages have saved. */
export interface DirectoryHost {
  enter: (pairingCode: string | undefined) => void;
  perform: (step: SignOutStep) => Promise<void>;
}

/** The servers that this device knows, and the address in use. It performs the core's effects, and decides nothing. */
export class ServerDirectory {
  readonly view = new Observable<DirectoryView>({ servers: [], isProven: false });
  /** What belongs to the app, not to one user. */
  readonly store = new KeyValueStore("earshot");
  /** False if the browser refuses to keep the list, which the service worker then cannot read. */
  isStored = true;
  private readonly channel = new BroadcastChannel("earshot/lobby");
  private readonly waiting = new Map<number, (address: string | undefined) => void>();
  private lastToken = 0;

  constructor(
    private readonly core: Core,
    private readonly host?: DirectoryHost,
  ) {
    this.channel.onmessage = ({ data }: MessageEvent<"saved" | "doubt">) => {
      if (data === "saved") void this.reread();
      else if (!host) this.send({ type: "doubt" });
    };
  }

  /** `own` is the address that the app came from. */
  async launch(own: string): Promise<void> {
    this.send({ type: "launch", list: await this.store.get<ServerList>(listKey), own });
  }

  async reread(): Promise<void> {
    const list = await this.store.get<ServerList>(listKey);
    if (list) this.send({ type: "listChanged", list });
  }

  readonly send = (event: ServerDirectoryEvent): void => {
    const { effects, view, error } = this.core.dispatchToDirectory({ now: Date.now(), event });
    if (error) console.error(`The core refused ${event.type}: ${error}`);
    if (view) this.view.set(view);
    for (const effect of effects) void this.perform(effect);
  };

  readonly draft = (event: ServerDraftEvent): void => this.send({ type: "draft", event });

  /** Tests the address that has been typed and, with `submit`, goes on to use it. */
  tryDraft(type: "test" | "submit"): void {
    this.draft({ type, challenge: randomText() });
  }

  /** An address at which the server has just proved itself, if there is one. */
  reach(server: number): Promise<string | undefined> {
    return new Promise((resolve) => {
      const token = ++this.lastToken;
      this.waiting.set(token, resolve);
      this.send({ type: "need", token, server, challenge: randomText() });
    });
  }

  /** Whatever answers at the address in use has to prove itself again. */
  readonly reverify = (): void => {
    this.send({ type: "doubt" });
    this.channel.postMessage("doubt");
  };

  /** Stops following other tabs, which would keep it alive for ever. */
  close(): void {
    this.channel.close();
  }

  private async perform(effect: ServerDirectoryEffect): Promise<void> {
    switch (effect.type) {
      case "ask": {
        const { url, challenge } = effect;
        return this.send({ type: "answered", url, challenge, answer: await checkHealth(url, !!this.host) });
      }
      case "grant":
      case "refuse":
        this.waiting.get(effect.token)?.(effect.type === "grant" ? effect.url : undefined);
        this.waiting.delete(effect.token);
        return;
      case "save":
        if (!this.host) return;
        this.isStored = await this.store.trySet(listKey, effect.list);
        if (this.isStored) this.channel.postMessage("saved");
        return;
      case "enter":
        return this.host?.enter(effect.pairingCode);
      case "perform":
        await this.host?.perform(effect.step).catch(console.warn);
        return this.send({ type: "finished", step: effect.step });
    }
  }
}
