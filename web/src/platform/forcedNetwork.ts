import { Observable } from "./observable";

/** What a debug build pretends about the network. Every use is behind `DEBUG`, so a release has none of it. */
export const forcedNetwork = /* @__PURE__ */ new Observable<"real" | "mobile" | "none">("real");
