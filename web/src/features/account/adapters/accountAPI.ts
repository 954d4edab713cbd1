import type { AppPassword, IssuedAppPassword, PasswordChange } from "../../../generated/swift";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import { Query } from "../../../platform/server/query";
import type { Server } from "../../../platform/server/server";

/** The user's devices, passkeys, password and app passwords. */
export class AccountAPI {
  /** Is not kept on the device. */
  readonly devices = new Query(() => this.server.call("devices", {}));

  constructor(
    private readonly server: Server,
    private readonly queries: CatalogQueries,
  ) {}

  refresh(): void {
    this.devices.refresh();
  }

  async revokeDevice(session: string): Promise<void> {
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

  appPasswords(): Query<AppPassword[]> {
    return this.queries.get("appPasswords", () => this.server.call("appPasswords", {}));
  }

  async createAppPassword(name: string): Promise<IssuedAppPassword> {
    const issued = await this.server.call("createAppPassword", {}, { name });
    this.appPasswords().refresh();
    return issued;
  }

  async revokeAppPassword({ id }: AppPassword): Promise<void> {
    await this.server.call("revokeAppPassword", { appPassword: id });
    this.appPasswords().refresh();
  }
}
