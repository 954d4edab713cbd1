import { outboxPrefix } from "../../../platform/core/corePersistence";
import { AudioStore } from "../../../platform/storage/audioStore";
import { KeyValueStore } from "../../../platform/storage/keyValueStore";
import { editsPrefix } from "../../studio/adapters/draftEditors";

/** What the device keeps for one user of one server. */
export class UserStorage {
  readonly store: KeyValueStore;
  readonly covers: KeyValueStore;
  readonly disk: AudioStore;

  constructor(serverID: string, userID: string) {
    const name = `earshot/${serverID}/${userID}`;
    this.store = new KeyValueStore(name);
    this.covers = new KeyValueStore(`${name}/pictures`);
    this.disk = new AudioStore(`${name}/audio`);
  }

  /** Removes everything that any user has kept from a server, unsent changes included. */
  static async eraseServer(serverID: string, signedInUserID: string | undefined): Promise<void> {
    // Firefox before version 126 cannot list them.
    const databases = (await indexedDB.databases?.().catch(console.warn)) ?? [];
    const paths = databases.map(({ name = "" }) => name.split("/"));
    const listed = paths.filter(([app, server]) => app === "earshot" && server === serverID);
    for (const userID of new Set([signedInUserID, ...listed.map(([, , userID]) => userID)])) {
      if (userID) await new UserStorage(serverID, userID).erase([]);
    }
  }

  /** Leaves only the changes that the server has yet to get. This user's next session sends them. */
  eraseAllButUnsent(): Promise<void> {
    return this.erase([outboxPrefix, editsPrefix]);
  }

  private async erase(keptPrefixes: string[]): Promise<void> {
    await Promise.all([
      this.store.clearExcept(keptPrefixes),
      this.covers.clearExcept([]),
      this.disk.erase().catch(console.warn),
    ]);
  }
}
