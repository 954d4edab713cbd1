/** Set by the build. What it guards is left out of a release. */
declare const DEBUG: boolean;

/** Set by the build, which makes one script for each language and leaves out the others' strings. */
declare const APP_LANGUAGE: import("./platform/languages").AppLanguage;
