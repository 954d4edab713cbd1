export const english = {
  shortcuts: "Keyboard shortcuts",
  keys: {
    togglePlay: "Play or pause",
    skip: "Skip back or forward",
    previousOrNext: "Previous or next",
    undo: "Undo",
    browse: "Move through a list",
    selectAll: "Select all",
    menu: "Open item menu",
    move: "Move item",
    remove: "Remove item",
  },
};
