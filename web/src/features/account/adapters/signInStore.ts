import type { DeviceLabel, User } from "../../../generated/swift";
import { deviceName } from "../../../platform/browser/device";
import { randomText } from "../../../platform/bytes";
import { RequestError } from "../../../platform/server/requestError";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import { type UsedPasskey, unlockWith } from "./passkeys";
import { decryptToken, type EncryptedToken, encryptToken, reencryptToken } from "./tokenEncryption";

/** What the device keeps of a sign-in. With no token, plain or encrypted, the server has ended it. */
export interface SavedSignIn {
  user: User;
  /** Tells one sign-in from the next, even when the token cannot be read. */
  stamp?: string;
  /** A sign-out has begun, and the next launch finishes it if this page does not. */
  isLeaving?: boolean;
  token?: string;
  /** In place of `token`, where the passkey has a secret to encrypt it with. */
  seal?: EncryptedToken;
  /** The id of the one that has to be used at each launch. */
  passkey?: string;
}

/** Keeps one sign-in for each server, by that server's id. */
export class SignInStore {
  constructor(private readonly store: KeyValueStore) {}

  get(serverID: string): Promise<SavedSignIn | undefined> {
    return this.store.get(keyOf(serverID));
  }

  /** Says whether it was stored. */
  put(serverID: string, saved: SavedSignIn): Promise<boolean> {
    return this.store.trySet(keyOf(serverID), saved);
  }

  /** One tab learns that its token has been replaced while another is still storing the new one. */
  async inTurn(work: () => Promise<void>): Promise<void> {
    await (navigator.locks ? navigator.locks.request("earshot/signIn", work) : work());
  }

  async remove(serverID: string): Promise<void> {
    await this.store.delete(keyOf(serverID));
  }

  async device(): Promise<DeviceLabel> {
    const id = (await this.store.get<string>("device")) ?? randomText();
    await this.store.set("device", id);
    return { id, name: deviceName() };
  }
}

export async function locked(user: User, token: string, { id, secret }: UsedPasskey): Promise<SavedSignIn> {
  return secret
    ? { user, passkey: id, seal: await encryptToken(token, secret) }
    : { user, passkey: id, token };
}

/** A new token, behind whatever lock the old one had. */
export async function renewed(saved: SavedSignIn, token: string): Promise<SavedSignIn> {
  return saved.seal ? { ...saved, seal: await reencryptToken(token, saved.seal) } : { ...saved, token };
}

/** Asks for the passkey, and gives the token. */
export async function unlocked(saved: SavedSignIn): Promise<string> {
  const { secret } = await unlockWith(saved.passkey ?? "");
  const token =
    saved.seal && secret ? await decryptToken(saved.seal, secret).catch(console.warn) : saved.token;
  if (!token) throw new RequestError("notRecognised", "");
  return token;
}

function keyOf(serverID: string): string {
  return `signIn/${serverID}`;
}
