import type { Credentials, NewOwner, SignIn, User } from "../../generated/swift";
import { Observable } from "../observable";
import { Query } from "../query";
import { RequestError, Server } from "../server";
import { Session, type Surroundings } from "../session";
import { type Keychain, locked, renewed, type SavedSignIn, unlocked } from "./keychain";
import type { Lobby } from "./lobby";
import { type Key, makePasskey, signChallenge } from "./passkeys";

export type DoorState =
  | { stage: "busy" }
  | { stage: "signedOut"; error?: RequestError }
  | { stage: "locked"; user: User }
  | { stage: "open"; session: Session };

/** A sign-out does not wait long for a server that may be out of reach. */
const farewellPatience = 4000;

/** The way into one server: signs in, unlocks, and holds the session. */
export class Door {
  readonly state = new Observable<DoorState>({ stage: "busy" });
  readonly hasPasskey = new Observable(false);
  readonly setupStatus = new Query(() => this.server.call("setupStatus", {}, undefined, { triesOnce: true }));
  /** Without a token. */
  readonly server: Server;
  /** Outlasts the session while that is being signed out of. */
  private signedIn: { token: string; session: Session } | undefined;
  private isClosed = false;

  constructor(
    readonly number: number,
    private readonly lobby: Lobby,
    private readonly keychain: Keychain,
    private readonly surroundings: Surroundings,
  ) {
    this.server = new Server(lobby, number);
  }

  /** Empty until the server has first answered. */
  get serverID(): string {
    return this.lobby.view.get().servers.find(({ number }) => number === this.number)?.id ?? "";
  }

  /** Needs no network. */
  async resume(): Promise<void> {
    const saved = await this.keychain.get(this.serverID);
    if (saved?.passkey) this.state.set({ stage: "locked", user: saved.user });
    else if (saved?.token) await this.begin(saved, saved.token);
    else this.state.set({ stage: "signedOut" });
  }

  /** Needs no network. */
  async unlock(): Promise<void> {
    const saved = await this.keychain.get(this.serverID);
    if (saved?.passkey) await this.begin(saved, await unlocked(saved));
    else await this.resume();
  }

  async signIn(credentials: Credentials): Promise<void> {
    const device = await this.keychain.device();
    await this.remember(await this.server.call("login", {}, { ...credentials, device }));
  }

  async createOwner(owner: NewOwner): Promise<void> {
    const device = await this.keychain.device();
    await this.remember(await this.server.call("createOwner", {}, { ...owner, device }));
    this.setupStatus.refresh();
  }

  async signInWithPasskey(): Promise<void> {
    const [key, signed] = await signChallenge(await this.challenge());
    const device = await this.keychain.device();
    await this.remember(await this.server.call("loginWithPasskey", {}, { ...signed, device }), key);
  }

  /** A link must not put someone else's account in place of the one that is here. */
  async pair(code: string): Promise<void> {
    if (this.state.get().stage !== "signedOut") return;
    this.state.set({ stage: "busy" });
    try {
      const device = await this.keychain.device();
      await this.remember(await this.server.call("loginWithCode", {}, { code, device }));
    } catch (cause) {
      this.state.set({ stage: "signedOut", error: RequestError.from(cause) });
    }
  }

  async setPasskey(isOn: boolean): Promise<void> {
    if (!this.signedIn) return;
    const { token, session } = this.signedIn;
    let saved: SavedSignIn = { user: session.user, token };
    if (isOn) {
      const name = `${session.user.name} · ${new URL(this.server.address).host}`;
      const [key, report] = await makePasskey(name, await this.challenge());
      await session.server.call("addPasskey", {}, report);
      saved = await locked(session.user, token, key);
    } else {
      const passkey = (await this.keychain.get(this.serverID))?.passkey;
      if (passkey) await session.server.call("removePasskey", { passkey });
    }
    await this.keychain.put(this.serverID, saved);
    await session.keepMediaToken(!saved.seal);
    this.hasPasskey.set(isOn);
    session.household.refresh();
  }

  /** Stops the sound and every connection. The sign-in stays. */
  stop(next: DoorState = { stage: "busy" }): void {
    this.signedIn?.session.close();
    this.state.set(next);
  }

  /** For good, because another server has been chosen. */
  close(): void {
    this.isClosed = true;
    this.signedIn?.session.listener.send({ type: "leaving" });
    this.stop();
  }

  async tellServer(): Promise<void> {
    await this.signedIn?.session.server.call("logout", {}, undefined, { patience: farewellPatience });
  }

  async erase(): Promise<void> {
    const user = this.signedIn?.session.user;
    this.signedIn = undefined;
    if (user) await Session.erase(this.serverID, user);
    this.state.set({ stage: "signedOut" });
  }

  /** It names the server, so that no other can pass this one's challenge off as its own. */
  private async challenge(): Promise<string> {
    const { challenge } = await this.server.call("passkeyChallenge", {});
    return `${this.serverID}.${challenge}`;
  }

  private async remember({ token, user, serverKey }: SignIn, key?: Key): Promise<void> {
    this.lobby.send({ type: "signedIn", server: this.number, key: serverKey });
    const earlier = await this.keychain.get(this.serverID);
    const isSameUser = earlier?.user.id === user.id;
    if (earlier && !isSameUser) await Session.erase(this.serverID, earlier.user);
    const saved = await (key
      ? locked(user, token, key)
      : renewed({ ...(isSameUser && earlier), user }, token));
    await this.keychain.put(this.serverID, saved);
    await this.begin(saved, token);
  }

  private async begin({ user, passkey, seal }: SavedSignIn, token: string): Promise<void> {
    const server = new Server(this.lobby, this.number, { token, onRefused: () => void this.lapse(token) });
    const session = await Session.open(this.serverID, user, server, this.surroundings);
    if (this.isClosed) return session.close();
    this.signedIn?.session.close();
    this.signedIn = { token, session };
    await session.keepMediaToken(!seal);
    session.profile.subscribe(() => void this.note(session.user));
    this.hasPasskey.set(passkey !== undefined);
    this.state.set({ stage: "open", session });
  }

  private async note(user: User): Promise<void> {
    const saved = await this.keychain.get(this.serverID);
    if (saved?.user.id === user.id) await this.keychain.put(this.serverID, { ...saved, user });
  }

  /** Downloads and unsent changes wait for the same user to sign in again. */
  private async lapse(token: string): Promise<void> {
    if (this.state.get().stage !== "open" || this.signedIn?.token !== token) return;
    const { user } = this.signedIn.session;
    this.stop();
    const saved = await this.keychain.get(this.serverID);
    // Another tab may have signed in since, and so have replaced this token.
    const isReplaced = saved?.token !== undefined && saved.token !== token;
    if (saved && !isReplaced) await this.keychain.put(this.serverID, { user });
    await this.resume();
  }
}
