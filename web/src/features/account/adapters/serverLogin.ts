import {
  type Credentials,
  type NewOwner,
  type SignIn,
  signOutTimeout,
  type User,
} from "../../../generated/swift";
import { randomText } from "../../../platform/bytes";
import { Observable } from "../../../platform/observable";
import { Query } from "../../../platform/server/query";
import { RequestError } from "../../../platform/server/requestError";
import { Server } from "../../../platform/server/server";
import type { ServerDirectory } from "../../../platform/server/serverDirectory";
import { endNotifications } from "../../notifications/adapters/pushSubscriber";
import { Session, type SessionEnvironment } from "../../session/adapters/session";
import { UserStorage } from "../../session/adapters/userStorage";
import { makePasskey, signChallenge, type UsedPasskey } from "./passkeys";
import { locked, renewed, type SavedSignIn, type SignInStore, unlocked } from "./signInStore";

export type LoginState =
  | { stage: "busy" }
  | { stage: "signedOut"; error?: RequestError; pairingCode?: string }
  | { stage: "locked"; user: User }
  | { stage: "open"; session: Session };

/** Signs in to one server, unlocks a saved sign-in, and holds the session. */
export class ServerLogin {
  readonly state = new Observable<LoginState>({ stage: "busy" });
  readonly hasPasskey = new Observable(false);
  readonly setupStatus = new Query(() => this.server.call("setupStatus", {}, undefined, { triesOnce: true }));
  /** Without a token. */
  readonly server: Server;
  /** Outlasts the session while that is being signed out of. */
  private signedIn: { token: string; stamp: string | undefined; session: Session } | undefined;
  private isClosed = false;

  constructor(
    readonly number: number,
    private readonly directory: ServerDirectory,
    private readonly signIns: SignInStore,
    private readonly environment: SessionEnvironment,
    /** Stops the other tabs that are signed in to the server with this id. */
    private readonly signOutOtherTabs: (serverID: string) => void,
  ) {
    this.server = new Server(directory, number);
  }

  /** Empty until the server has first answered. */
  get serverID(): string {
    return this.directory.view.get().servers.find(({ number }) => number === this.number)?.id ?? "";
  }

  /** Needs no network. */
  async resume(): Promise<void> {
    const saved = await this.signIns.get(this.serverID);
    if (saved?.isLeaving) await this.erase();
    else if (saved?.passkey) this.state.set({ stage: "locked", user: saved.user });
    else if (saved?.token) await this.begin(saved, saved.token);
    else this.state.set({ stage: "signedOut" });
  }

  /** Needs no network. */
  async unlock(): Promise<void> {
    const saved = await this.signIns.get(this.serverID);
    if (saved?.passkey) await this.begin(saved, await unlocked(saved));
    else await this.resume();
  }

  async signIn(credentials: Credentials): Promise<void> {
    const device = await this.signIns.device();
    await this.signIns.inTurn(async () =>
      this.remember(await this.server.call("login", {}, { ...credentials, device })),
    );
  }

  async createOwner(owner: NewOwner): Promise<void> {
    const device = await this.signIns.device();
    await this.remember(await this.server.call("createOwner", {}, { ...owner, device }));
    this.setupStatus.refresh();
  }

  async signInWithPasskey(): Promise<void> {
    const [key, signed] = await signChallenge(await this.challenge());
    const device = await this.signIns.device();
    await this.signIns.inTurn(async () =>
      this.remember(await this.server.call("loginWithPasskey", {}, { ...signed, device }), key),
    );
  }

  /** A link must not put someone else's account in place of the one that is here. */
  async pair(code: string, acceptsPlainHTTP = false): Promise<void> {
    if (this.state.get().stage !== "signedOut") return;
    this.state.set({ stage: "busy" });
    try {
      const advice = acceptsPlainHTTP ? undefined : (await this.server.call("setupStatus", {})).plainHTTP;
      if (advice?.secureAddress) return this.state.set({ stage: "signedOut", pairingCode: code });
      const device = await this.signIns.device();
      await this.remember(await this.server.call("loginWithCode", {}, { code, device }));
    } catch (cause) {
      this.state.set({ stage: "signedOut", error: RequestError.from(cause) });
    }
  }

  async setPasskey(isOn: boolean): Promise<void> {
    if (!this.signedIn) return;
    const { token, stamp, session } = this.signedIn;
    let saved: SavedSignIn = { user: session.user, token };
    if (isOn) {
      const name = `${session.user.name} · ${new URL(this.server.address).host}`;
      const [key, report] = await makePasskey(name, await this.challenge());
      await session.server.call("addPasskey", {}, report);
      saved = await locked(session.user, token, key);
    } else {
      const passkey = (await this.signIns.get(this.serverID))?.passkey;
      if (passkey) await session.server.call("removePasskey", { passkey });
    }
    if (!(await this.signIns.put(this.serverID, { ...saved, stamp })))
      throw new RequestError("notStored", "");
    await session.keepMediaToken(!saved.seal);
    this.hasPasskey.set(isOn);
    session.accountAPI.refresh();
  }

  /** Stops the sound and every connection. The sign-in stays. */
  stop(next: LoginState = { stage: "busy" }): void {
    this.signedIn?.session.close();
    this.state.set(next);
  }

  /** For good, because another server has been chosen. */
  close(): void {
    this.isClosed = true;
    this.signedIn?.session.core.send({ type: "leaving" });
    this.stop();
  }

  /** The first step of signing out. */
  async leave(): Promise<void> {
    this.signOutOtherTabs(this.serverID);
    this.state.set({ stage: "busy" });
    const delivery = this.signedIn?.session.deliverChanges();
    const saved = await this.signIns.get(this.serverID);
    if (saved) await this.signIns.put(this.serverID, { ...saved, isLeaving: true });
    await delivery;
    this.stop();
  }

  async tellServer(): Promise<void> {
    await this.signedIn?.session.server.call("logout", {}, undefined, { timeout: signOutTimeout });
  }

  async clearToken(): Promise<void> {
    const user = this.signedIn?.session.user;
    if (user) await this.signIns.put(this.serverID, { user, isLeaving: true });
  }

  async erase(): Promise<void> {
    const user = this.signedIn?.session.user ?? (await this.signIns.get(this.serverID))?.user;
    this.signedIn = undefined;
    if (user) await this.eraseUserData(user);
    await this.signIns.remove(this.serverID);
    this.state.set({ stage: "signedOut" });
  }

  private async eraseUserData(user: User): Promise<void> {
    // A server that could not be told would go on pushing the titles of episodes.
    endNotifications().catch(console.warn);
    await new UserStorage(this.serverID, user.id).eraseAllButUnsent();
  }

  /** It names the server, so that no other can pass this one's challenge off as its own. */
  private async challenge(): Promise<string> {
    const { challenge } = await this.server.call("passkeyChallenge", {});
    return `${this.serverID}.${challenge}`;
  }

  private async remember({ token, user, serverKey }: SignIn, key?: UsedPasskey): Promise<void> {
    this.directory.send({ type: "signedIn", server: this.number, key: serverKey });
    const earlier = await this.signIns.get(this.serverID);
    const isSameUser = earlier?.user.id === user.id;
    if (earlier && !isSameUser) {
      this.signOutOtherTabs(this.serverID);
      await this.eraseUserData(earlier.user);
    }
    const kept = key ? locked(user, token, key) : renewed({ ...(isSameUser && earlier), user }, token);
    const saved = { ...(await kept), stamp: randomText(), isLeaving: false };
    await this.signIns.put(this.serverID, saved);
    await this.begin(saved, token);
  }

  private async begin({ user, stamp, passkey, seal }: SavedSignIn, token: string): Promise<void> {
    const server = new Server(this.directory, this.number, {
      token,
      onRefused: () => void this.expire(token),
    });
    const session = await Session.open(this.serverID, user, server, this.environment);
    if (this.isClosed) return session.close();
    this.signedIn?.session.close();
    this.signedIn = { token, stamp, session };
    await session.keepMediaToken(!seal);
    session.profile.subscribe(() => void this.note(session.user));
    this.hasPasskey.set(passkey !== undefined);
    this.state.set({ stage: "open", session });
  }

  private async note(user: User): Promise<void> {
    const saved = await this.signIns.get(this.serverID);
    if (saved?.user.id === user.id) await this.signIns.put(this.serverID, { ...saved, user });
  }

  /** Downloads and unsent changes wait for the same user to sign in again. */
  private async expire(token: string): Promise<void> {
    if (this.state.get().stage !== "open" || this.signedIn?.token !== token) return;
    const { stamp, session } = this.signedIn;
    this.stop();
    await this.signIns.inTurn(async () => {
      const saved = await this.signIns.get(this.serverID);
      // Another tab may have signed in since, and so have replaced this token.
      if (saved && saved.stamp === stamp) await this.signIns.put(this.serverID, { user: session.user });
    });
    await this.resume();
  }
}
