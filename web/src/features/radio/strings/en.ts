import { count } from "../../../ui/strings/numbers";

export const english = {
  stationCount: (number: number): string => count(number, "favourite station"),
  findStation: "Find a station",
  popularStations: "Popular stations",
  directoryOff: "The station directory is turned off",
  newStation: {
    title: "Add station",
    address: "Stream URL",
    hint: "A direct stream, or a .pls or .m3u file.",
    name: "Name",
    ownName: "Optional",
    verb: "Add",
    busy: "Connecting…",
  },
  startRadio: "Start radio",
  radioFrom: (name: string): string => `Radio based on ${name}`,
  stopRadio: "Stop",
};
