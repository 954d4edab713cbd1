import type { HandshakeAnswer } from "../../generated/swift";

const timeout = 15_000;

/** Calls a `/healthz` with no credential. It never throws. */
export async function checkHealth(url: string, explainsSilence: boolean): Promise<HandshakeAnswer> {
  const options = { cache: "no-store", credentials: "omit", signal: AbortSignal.timeout(timeout) } as const;
  let response: Response;
  let text: string;
  try {
    response = await fetch(url, { ...options, redirect: "manual" });
    text = await response.text();
  } catch {
    return explainsSilence ? explainSilence(new URL(url), options) : { type: "silence" };
  }
  return healthIn(text) ?? { type: "other", status: response.status };
}

function healthIn(text: string): HandshakeAnswer | undefined {
  try {
    const { app, id, proof } = JSON.parse(text);
    if (typeof app !== "string" || typeof id !== "string") return undefined;
    return { type: "health", app, id, proof: typeof proof === "string" ? proof : undefined };
  } catch {
    return undefined;
  }
}

/** A browser reports a dead host, a bad certificate and a site without CORS alike, so this asks in other ways. */
async function explainSilence(url: URL, options: RequestInit): Promise<HandshakeAnswer> {
  const answers = (address: string): Promise<boolean> =>
    fetch(address, { ...options, mode: "no-cors" }).then(Boolean, () => false);
  if (url.origin === location.origin) return { type: "silence" };
  if (await answers(url.href)) return { type: "other" };
  const canTryPlainly = url.protocol === "https:" && location.protocol === "http:";
  const plain = `http://${url.hostname}:${url.port || 443}${url.pathname}`;
  return { type: canTryPlainly && (await answers(plain)) ? "distrust" : "silence" };
}
