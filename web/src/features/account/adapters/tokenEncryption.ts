import { randomBytes } from "../../../platform/bytes";

/**
 * A token that only a passkey's secret can read.
 *
 * The secret wraps a private key, not the token itself, so that a sign-in by password can encrypt its new token
 * without the passkey.
 */
export interface EncryptedToken {
  publicKey: ArrayBuffer;
  wrappedKey: ArrayBuffer;
  nonce: Uint8Array<ArrayBuffer>;
  token: ArrayBuffer;
}

const rsa = { name: "RSA-OAEP", hash: "SHA-256" };

export async function encryptToken(token: string, secret: BufferSource): Promise<EncryptedToken> {
  const { subtle } = crypto;
  const size = { modulusLength: 3072, publicExponent: Uint8Array.of(1, 0, 1) };
  const pair = await subtle.generateKey({ ...rsa, ...size }, true, ["encrypt", "decrypt"]);
  const nonce = randomBytes().slice(0, 12);
  const wrapper = await wrapperFrom(secret);
  const wrappedKey = await subtle.wrapKey("pkcs8", pair.privateKey, wrapper, { name: "AES-GCM", iv: nonce });
  return reencryptToken(token, {
    publicKey: await subtle.exportKey("spki", pair.publicKey),
    wrappedKey,
    nonce,
  });
}

export async function reencryptToken(
  token: string,
  keys: Omit<EncryptedToken, "token">,
): Promise<EncryptedToken> {
  const key = await crypto.subtle.importKey("spki", keys.publicKey, rsa, false, ["encrypt"]);
  return { ...keys, token: await crypto.subtle.encrypt(rsa, key, new TextEncoder().encode(token)) };
}

export async function decryptToken(
  { wrappedKey, nonce, token }: EncryptedToken,
  secret: BufferSource,
): Promise<string> {
  const wrapper = await wrapperFrom(secret);
  const wrapping = { name: "AES-GCM", iv: nonce };
  const key = await crypto.subtle.unwrapKey("pkcs8", wrappedKey, wrapper, wrapping, rsa, false, ["decrypt"]);
  return new TextDecoder().decode(await crypto.subtle.decrypt(rsa, key, token));
}

function wrapperFrom(secret: BufferSource): Promise<CryptoKey> {
  return crypto.subtle.importKey("raw", secret, "AES-GCM", false, ["wrapKey", "unwrapKey"]);
}
