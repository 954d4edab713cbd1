import type { KnownServer, SignOutStep } from "../generated/swift";
import { Door } from "./connecting/door";
import { Keychain } from "./connecting/keychain";
import { Lobby } from "./connecting/lobby";
import type { Core } from "./core";
import { Observable } from "./observable";
import { endNotifications } from "./push";
import type { Surroundings } from "./session";
import { UserStorage } from "./userStorage";

/** Where the app came from. */
const ownAddress = new URL(".", location.href).href;

/** Follows the lobby from server to server, and signs out. */
export class Account {
  readonly lobby: Lobby;
  /** That of the current server. */
  readonly door = new Observable<Door | undefined>(undefined);
  private readonly keychain: Keychain;
  /** Carries the id of a server that another tab signs out of. */
  private readonly tabs = new BroadcastChannel("earshot/signOut");
  private entering = Promise.resolve();

  constructor(
    core: Core,
    private readonly surroundings: Surroundings,
  ) {
    this.lobby = new Lobby(core, {
      enter: (pairingCode) => {
        this.entering = this.enter(pairingCode);
      },
      perform: (step) => this.perform(step),
    });
    this.keychain = new Keychain(this.lobby.store);
    this.tabs.onmessage = ({ data }: MessageEvent<string>) => {
      if (data === this.door.get()?.serverID) this.door.get()?.stop({ stage: "signedOut" });
    };
    const { connection } = navigator as { connection?: EventTarget & { type?: string } };
    // A desktop's browser names no type, and reports every change in speed.
    connection?.addEventListener("change", () => connection.type && this.door.get()?.server.doubt());
    addEventListener("online", () => this.door.get()?.server.doubt());
  }

  /** Needs no network. */
  async launch(): Promise<void> {
    await this.lobby.launch(ownAddress);
    await this.entering;
    this.surroundings.navigation.route.subscribe(() => this.followLink());
    this.followLink();
  }

  signOut(): void {
    this.surroundings.navigation.replace({ screen: { name: "library" } });
    this.lobby.send({ type: "signOut" });
  }

  /** Goes to the server at an address, and adds it if it is new. */
  connect(address: string): void {
    this.lobby.draft({ type: "open", isAway: false });
    this.lobby.draft({ type: "edit", event: { type: "link", text: address } });
    this.lobby.tryDraft("submit");
  }

  /** Removes a server with all that the device has kept from it. */
  async forget({ number, id = "" }: KnownServer): Promise<void> {
    const door = this.door.get();
    const saved = await this.keychain.get(id);
    this.tabs.postMessage(id);
    if (door?.number === number) {
      door.stop();
      endNotifications().catch(console.warn);
      await door.tellServer().catch(console.warn);
    }
    await this.keychain.remove(id);
    await UserStorage.eraseServer(id, saved?.user.id);
    this.lobby.send({ type: "forget", server: number });
  }

  /** The code in a link is for the server that the link names, which need not be the current one. */
  private followLink(): void {
    const { navigation } = this.surroundings;
    const { name } = navigation.route.get().screen;
    if (name !== "setup" && name !== "pair") return;
    this.connect(location.href);
    if (name === "pair") navigation.replace({ screen: { name: "library" } });
  }

  private async enter(pairingCode: string | undefined): Promise<void> {
    const { navigation } = this.surroundings;
    const earlier = this.door.get();
    const number = this.lobby.view.get().current?.number;
    if (number === undefined) return;
    if (earlier?.number !== number) {
      earlier?.close();
      const door = new Door(number, this.lobby, this.keychain, this.surroundings, (id) =>
        this.tabs.postMessage(id),
      );
      this.door.set(door);
      // The screen's address holds the other server's ids.
      const isStale = earlier && navigation.route.get().screen.name !== "setup";
      if (isStale) navigation.replace({ screen: { name: "library" } });
      await door.resume();
    } else {
      earlier.setupStatus.refresh();
    }
    if (pairingCode) await this.door.get()?.pair(pairingCode);
  }

  private async perform(step: SignOutStep): Promise<void> {
    const door = this.door.get();
    if (!door) return;
    switch (step) {
      case "stopPlayback":
        return door.leave();
      case "tellServer":
        return door.tellServer();
      case "clearToken":
        return door.clearToken();
      case "eraseDevice":
        return door.erase();
    }
  }
}
