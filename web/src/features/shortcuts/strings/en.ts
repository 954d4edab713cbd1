export const english = {
  shortcuts: "Keyboard shortcuts",
  keys: {
    togglePlay: "Play or pause",
    skip: "Skip back or forward",
    previousOrNext: "Previous or next",
    undo: "Undo",
    menu: "Open item menu",
    move: "Move item",
    remove: "Remove item",
  },
};
