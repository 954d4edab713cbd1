import type { KnownServer, SignOutStep } from "../../../generated/swift";
import type { Core } from "../../../platform/core/core";
import { Observable } from "../../../platform/observable";
import { ServerDirectory } from "../../../platform/server/serverDirectory";
import { endNotifications } from "../../notifications/adapters/pushSubscriber";
import type { SessionEnvironment } from "../../session/adapters/session";
import { UserStorage } from "../../session/adapters/userStorage";
import { ServerLogin } from "./serverLogin";
import { SignInStore } from "./signInStore";

/** Where the app came from. */
const ownAddress = new URL(".", location.href).href;

/** Holds the login of whichever server is chosen, and signs out. */
export class Account {
  readonly directory: ServerDirectory;
  /** That of the current server. */
  readonly login = new Observable<ServerLogin | undefined>(undefined);
  private readonly signIns: SignInStore;
  /** Carries the id of a server that another tab signs out of. */
  private readonly tabs = new BroadcastChannel("earshot/signOut");
  private entering = Promise.resolve();

  constructor(
    core: Core,
    private readonly environment: SessionEnvironment,
  ) {
    this.directory = new ServerDirectory(core, {
      enter: (pairingCode) => {
        this.entering = this.enter(pairingCode);
      },
      perform: (step) => this.perform(step),
    });
    this.signIns = new SignInStore(this.directory.store);
    this.tabs.onmessage = ({ data }: MessageEvent<string>) => {
      if (data === this.login.get()?.serverID) this.login.get()?.stop({ stage: "signedOut" });
    };
    const { connection } = navigator as { connection?: EventTarget & { type?: string } };
    // A desktop's browser names no type, and reports every change in speed.
    connection?.addEventListener("change", () => connection.type && this.login.get()?.server.reverify());
    addEventListener("online", () => this.login.get()?.server.reverify());
  }

  /** Needs no network. */
  async launch(): Promise<void> {
    await this.directory.launch(ownAddress);
    await this.entering;
    this.environment.navigation.route.subscribe(() => this.followLink());
    this.followLink();
  }

  signOut(): void {
    this.environment.navigation.replace({ screen: { name: "library" } });
    this.directory.send({ type: "signOut" });
  }

  /** Goes to the server at an address, and adds it if it is new. */
  connect(address: string): void {
    this.directory.draft({ type: "open", isAway: false });
    this.directory.draft({ type: "edit", event: { type: "link", text: address } });
    this.directory.tryDraft("submit");
  }

  /** Removes a server with all that the device has kept from it. */
  async forget({ number, id = "" }: KnownServer): Promise<void> {
    const login = this.login.get();
    const saved = await this.signIns.get(id);
    this.tabs.postMessage(id);
    if (login?.number === number) {
      login.stop();
      endNotifications().catch(console.warn);
      await login.tellServer().catch(console.warn);
    }
    await this.signIns.remove(id);
    await UserStorage.eraseServer(id, saved?.user.id);
    this.directory.send({ type: "forget", server: number });
  }

  /** The code in a link is for the server that the link names, which need not be the current one. */
  private followLink(): void {
    const { navigation } = this.environment;
    const { name } = navigation.route.get().screen;
    if (name !== "setup" && name !== "pair") return;
    this.connect(location.href);
    if (name === "pair") navigation.replace({ screen: { name: "library" } });
  }

  private async enter(pairingCode: string | undefined): Promise<void> {
    const { navigation } = this.environment;
    const earlier = this.login.get();
    const number = this.directory.view.get().current?.number;
    if (number === undefined) return;
    if (earlier?.number !== number) {
      earlier?.close();
      const login = new ServerLogin(number, this.directory, this.signIns, this.environment, (id) =>
        this.tabs.postMessage(id),
      );
      this.login.set(login);
      // The screen's address holds the other server's ids.
      const isStale = earlier && navigation.route.get().screen.name !== "setup";
      if (isStale) navigation.replace({ screen: { name: "library" } });
      await login.resume();
    } else {
      earlier.setupStatus.refresh();
    }
    if (pairingCode) await this.login.get()?.pair(pairingCode);
  }

  private async perform(step: SignOutStep): Promise<void> {
    const login = this.login.get();
    if (!login) return;
    switch (step) {
      case "stopPlayback":
        return login.leave();
      case "tellServer":
        return login.tellServer();
      case "clearToken":
        return login.clearToken();
      case "eraseDevice":
        return login.erase();
    }
  }
}
