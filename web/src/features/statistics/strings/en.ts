import { count } from "../../../ui/strings/numbers";

export const english = {
  title: "Statistics",
  period: "Period",
  periods: { last7Days: "7 days", last30Days: "30 days", last12Months: "12 months", allTime: "All time" },
  custom: "Custom",
  customTitle: "Custom dates",
  from: "From",
  to: "To",
  show: "Show",

  minutesListened: (minutes: number): string => (minutes === 1 ? "minute listened" : "minutes listened"),
  aboutHours: (hours: number): string => `about ${count(hours, "hour")}`,
  totals: { plays: "Plays", songs: "Songs", albums: "Albums", artists: "Artists" },
  plays: (number: number): string => count(number, "play"),
  withoutDates: (number: number): string =>
    number === 1
      ? "1 imported play has no date. It counts in the totals and top lists, but not in the charts."
      : `${count(number, "imported play")} have no date. They count in the totals and top lists, but not in the charts.`,
  privacy: "Only you can see your statistics.",

  overTime: "Listening over time",
  byHour: "By hour",
  byWeekday: "By day of the week",
  busiest: (when: string): string => `Most played: ${when}`,

  lists: { artists: "Top artists", albums: "Top albums", songs: "Top songs", genres: "Top genres" },
  seeAll: "See all",
  unavailable: "Unavailable",

  noPlays: "No plays in this period",
  noPlaysHint: "Play some music, or choose another period.",
  showAllTime: "Show all time",
  emptyList: "Nothing to rank",
  emptyListHint: "The songs you played in this period don’t have this tag.",

  review: "Year in review",
  reviewOf: (year: string): string => `${year} in review`,
  reviewHint: "Your top music in one picture.",
  year: "Year",
  noPlaysIn: (year: string): string => `No plays in ${year}`,
  noPlaysInHint: "Your year in review appears once you have played some music in that year.",
  savePicture: "Save picture",
  download: "Download",
  statisticsOf: (year: string): string => `See statistics for ${year}`,
  minutes: "Minutes",
  topAlbum: "Top album",
  topGenre: "Top genre",
};
