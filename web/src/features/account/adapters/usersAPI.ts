import type { NewUser, Rights, User } from "../../../generated/swift";
import { Query } from "../../../platform/server/query";
import type { Server } from "../../../platform/server/server";

/** The owner's list of users, and changes to it. It is not kept on the device. */
export class UsersAPI {
  readonly members = new Query(() => this.server.call("household", {}));

  constructor(private readonly server: Server) {}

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
