import type { NewPasskey, PasskeyCredentials } from "../../../generated/swift";
import { isSecure } from "../../../platform/browser/device";
import { fromBase64URL, randomBytes, toBase64URL } from "../../../platform/bytes";
import { RequestError } from "../../../platform/server/requestError";

/** Why this browser can use no passkey here. */
export type PasskeyObstacle = "insecure" | "noName" | "unsupported";

/** A passkey that has just been used. */
export interface UsedPasskey {
  id: string;
  /** The same each time, and known only after its owner was recognised. Missing without the PRF extension. */
  secret?: BufferSource;
}

const es256 = -7;
const rs256 = -257;
const extensions = { prf: { eval: { first: new TextEncoder().encode("earshot token") } } };
/** Where the authenticator's data says that it has recognised its user. */
const flagsPlace = 32;
const verifiedFlag = 0b100;

export const passkeyObstacle: PasskeyObstacle | undefined = findObstacle();

function findObstacle(): PasskeyObstacle | undefined {
  if (!isSecure) return "insecure";
  if (/^[\d.]+$|^\[/.test(location.hostname)) return "noName";
  return "PublicKeyCredential" in window ? undefined : "unsupported";
}

export async function makePasskey(name: string, challenge: string): Promise<[UsedPasskey, NewPasskey]> {
  const credential = await ask(
    navigator.credentials.create({
      publicKey: {
        challenge: new TextEncoder().encode(challenge),
        rp: { name: "Earshot" },
        // With the user's own id, a synced keychain would replace the passkey that locks their other device.
        user: { id: randomBytes(), name, displayName: name },
        pubKeyCredParams: [es256, rs256].map((alg) => ({ type: "public-key", alg })),
        authenticatorSelection: { residentKey: "required", userVerification: "required" },
        extensions,
      },
    }),
  );
  const { id } = credential;
  const response = credential.response as AuthenticatorAttestationResponse;
  const { enabled, results } = credential.getClientExtensionResults().prf ?? {};
  // Some authenticators give the secret only when the passkey is used.
  const key = enabled && !results ? await unlockWith(id) : { id, secret: results?.first };
  const report = {
    id,
    publicKey: toBase64URL(response.getPublicKey() ?? new ArrayBuffer(0)),
    clientData: toBase64URL(response.clientDataJSON),
    authenticatorData: toBase64URL(response.getAuthenticatorData()),
  };
  return [key, report];
}

/** With whichever passkey the listener picks. */
export function signChallenge(challenge: string): Promise<[UsedPasskey, PasskeyCredentials]> {
  return sign(new TextEncoder().encode(challenge), []);
}

/** Needs no server. */
export async function unlockWith(id: string): Promise<UsedPasskey> {
  const [key] = await sign(randomBytes(), [{ type: "public-key", id: fromBase64URL(id) }]);
  return key;
}

async function sign(
  challenge: BufferSource,
  allowCredentials: PublicKeyCredentialDescriptor[],
): Promise<[UsedPasskey, PasskeyCredentials]> {
  const publicKey = { challenge, allowCredentials, userVerification: "required", extensions } as const;
  const credential = await ask(navigator.credentials.get({ publicKey }));
  const { id } = credential;
  const { authenticatorData, clientDataJSON, signature } =
    credential.response as AuthenticatorAssertionResponse;
  const flags = new Uint8Array(authenticatorData)[flagsPlace] ?? 0;
  if (!(flags & verifiedFlag)) throw new RequestError("notRecognised", "");
  const report = {
    id,
    clientData: toBase64URL(clientDataJSON),
    authenticatorData: toBase64URL(authenticatorData),
    signature: toBase64URL(signature),
  };
  return [{ id, secret: credential.getClientExtensionResults().prf?.results?.first }, report];
}

/** A browser does not say whether the listener cancelled, was not recognised, or has no passkey. */
async function ask(request: Promise<Credential | null>): Promise<PublicKeyCredential> {
  const credential = await request.catch(console.warn);
  if (credential instanceof PublicKeyCredential) return credential;
  throw new RequestError("notRecognised", "");
}
