export const english = {
  shortcuts: "Keyboard shortcuts",
  keys: {
    togglePlay: "Play or pause",
    skip: "Skip back or on",
    previousOrNext: "Previous or next",
    undo: "Undo",
    menu: "A row’s menu",
    move: "Move a row",
    remove: "Remove a row",
  },
};
