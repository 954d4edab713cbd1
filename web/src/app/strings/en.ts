export const english = {
  cannotStart: "Earshot could not start",
  cannotStartHint: "Check the connection and reload. If that does not help, update this browser.",

  mainNavigation: "Main",

  sectionSwitch: "Sections",
  refresh: "Refresh the library",
  upToDate: "The library is up to date",
};
