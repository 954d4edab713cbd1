import type { Credentials, NewOwner, SignIn, User } from "../generated/swift";
import { Observable } from "./observable";
import { Query } from "./query";
import { Server } from "./server";
import { Session, type Surroundings } from "./session";
import { Store } from "./store";

/** What the device keeps of a sign-in. */
export interface SavedSignIn {
  serverID: string;
  address: string;
  token: string;
  user: User;
}

const savedKey = "signIn";

/** Signs in and out, and remembers who is signed in. */
export class Account {
  readonly session = new Observable<Session | undefined>(undefined);
  readonly setupStatus = new Query(() => this.server.call("setupStatus", {}));
  private readonly store = new Store("earshot");

  constructor(
    /** Where a new sign-in goes. */
    private readonly server: Server,
    private readonly surroundings: Surroundings,
  ) {}

  /** Needs no network. */
  async resume(): Promise<void> {
    const saved = await this.store.get<SavedSignIn>(savedKey);
    if (saved) await this.begin(saved);
  }

  async signIn(credentials: Credentials): Promise<void> {
    await this.remember(await this.server.call("login", {}, credentials));
  }

  async createOwner(owner: NewOwner): Promise<void> {
    await this.remember(await this.server.call("createOwner", {}, owner));
    this.setupStatus.refresh();
  }

  /** Finishes even when the server cannot be told. */
  async signOut(): Promise<void> {
    const session = this.session.get();
    await this.forget();
    await session?.erase();
    await session?.server.call("logout", {}).catch((error: unknown) => console.warn(error));
  }

  private async remember({ token, user }: SignIn): Promise<void> {
    const { id } = await this.server.call("health", {});
    const saved = { serverID: id, address: this.server.address, token, user };
    await this.store.set(savedKey, saved);
    await this.begin(saved);
  }

  private async begin(saved: SavedSignIn): Promise<void> {
    const server = new Server(saved.address, {
      token: saved.token,
      onRefused: () => {
        if (this.session.get()?.server === server) void this.forget();
      },
    });
    this.session.set(await Session.open(saved, server, this.surroundings));
  }

  private async forget(): Promise<void> {
    this.session.get()?.close();
    this.session.set(undefined);
    await this.store.clear();
  }
}
