/** Set by the build. What it guards is left out of a release. */
declare const DEBUG: boolean;
