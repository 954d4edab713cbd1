export const english = {
  cannotStart: "Earshot couldn’t start",
  cannotStartHint: "Check your connection and reload the page. If that doesn’t help, update your browser.",

  mainNavigation: "Main",

  allPlaylists: "All playlists",
  skipToPage: "Skip to content",
  sectionSwitch: "Sections",
  refresh: "Refresh library",
  upToDate: "Library is up to date",
};
