export const english = {
  cannotStart: "Earshot couldn’t start",
  cannotStartHint: "Check your connection and reload the page. If that doesn’t help, update your browser.",

  mainNavigation: "Main",

  sectionSwitch: "Sections",
  refresh: "Refresh library",
  upToDate: "Library is up to date",
};
