import type { Section } from "../../../generated/swift";

export const english = {
  offline: "Can’t reach the server. Showing saved content.",
  tabs: { listen: "Listen", create: "Create", you: "You" },
  sections: { home: "Home", library: "Library", queue: "Queue" } satisfies Record<Section, string>,
};
