/** Runs before the first paint, in the app and in the guide to HTTPS. It blocks the page, so keep it tiny. */

import { preferredLanguage } from "./platform/browser/languageChoice";
import { followTheme } from "./platform/browser/theme";
import type { AppLanguage } from "./platform/languages";

/** Set by the build: the page's script in each language. */
declare const SCRIPTS: Record<AppLanguage, string>;

function loadScript(language: AppLanguage): void {
  // Unlike an appended script, a written one is fetched at once but runs after the page and its styles load.
  document.write(`<script type="module" src="${SCRIPTS[language]}"></script>`);
}

followTheme();
loadScript(preferredLanguage());
