export const english = {
  columnHeadings: "Columns",
  columns: {
    title: "Title",
    artist: "Artist",
    album: "Album",
    year: "Year",
    playCount: "Plays",
    dateAdded: "Added",
    lastPlayed: "Played",
    duration: "Time",
  },
};
