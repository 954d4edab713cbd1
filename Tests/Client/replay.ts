/** Usage: node replay.mjs MODULE SCRIPTS. Prints the reply to each event, with a new core for each script. */

import { readFileSync } from "node:fs";
import { Core } from "../../web/src/platform/core/core";

const [modulePath, scriptsPath] = process.argv.slice(2);
const module = await WebAssembly.compile(readFileSync(modulePath));

for (const events of JSON.parse(readFileSync(scriptsPath, "utf8"))) {
  const core = await Core.start(module);
  for (const event of events) console.log(core.dispatchText(event));
}
