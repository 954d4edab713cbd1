import type { NewUser, PasswordChange, Rights, ServerEvent, User } from "../generated/swift";
import { Observable } from "./observable";
import { Query } from "./query";
import type { Server } from "./server";

/** A code that signs a phone in, for as long as it lasts. */
export interface Invitation {
  rows: string[];
  link: string;
  isExpired: Observable<boolean>;
}

/** The user's devices and, for the owner, the other users and the state of the data. None of it is kept on the device. */
export class Household {
  readonly devices = new Query(() => this.server.call("devices", {}));
  readonly members = new Query(() => this.server.call("household", {}));
  readonly dataHealth = new Query(() => this.server.call("dataHealth", {}));

  constructor(private readonly server: Server) {}

  refresh(): void {
    this.devices.refresh();
    this.dataHealth.refresh();
  }

  apply({ kind }: ServerEvent): void {
    if (kind === "accountChanged") this.refresh();
  }

  async revoke(session: string): Promise<void> {
    await this.server.call("revokeDevice", { session });
    this.refresh();
  }

  async removePasskey(passkey: string): Promise<void> {
    await this.server.call("removePasskey", { passkey });
    this.refresh();
  }

  changePassword(change: PasswordChange): Promise<void> {
    return this.server.call("changePassword", {}, change);
  }

  /** The code that fills in this server's address. */
  async addressCode(): Promise<{ rows: string[]; name: string }> {
    const { link, name } = await this.server.sharedAddress();
    return { ...(await this.server.call("drawQRCode", {}, { text: link })), name };
  }

  /** It holds a web address, which a phone's camera opens by itself. */
  async invite(): Promise<Invitation> {
    const { url } = await this.server.sharedAddress();
    const { code, expiresInSeconds } = await this.server.call("createPairingCode", {});
    const link = `${url}#/pair/${code}`;
    const isExpired = new Observable(false);
    setTimeout(() => isExpired.set(true), expiresInSeconds * 1000);
    return { ...(await this.server.call("drawQRCode", {}, { text: link })), link, isExpired };
  }

  async add(user: NewUser): Promise<void> {
    await this.server.call("addUser", {}, user);
    this.members.refresh();
  }

  /** An empty password leaves theirs as it is. */
  async change({ id }: User, rights: Rights, password: string): Promise<void> {
    if (password) await this.server.call("resetPassword", { user: id }, { password });
    await this.server.call("setRights", { user: id }, rights);
    this.members.refresh();
  }

  async remove({ id }: User): Promise<void> {
    await this.server.call("removeUser", { user: id });
    this.members.refresh();
  }
}
