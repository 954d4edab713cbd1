import { count } from "../../../ui/strings/numbers";

export const english = {
  stationCount: (number: number): string => count(number, "favourite station"),
  findStation: "Find a station",
  popularStations: "Popular stations",
  directoryOff: "The station directory is switched off",
  newStation: {
    title: "Add a station",
    address: "Address",
    hint: "Of its stream, or of a .pls or .m3u file.",
    name: "Name",
    ownName: "The station’s own",
    verb: "Add",
    busy: "Tuning in…",
  },
  startRadio: "Start radio",
  radioFrom: (name: string): string => `Endless radio from ${name}`,
  stopRadio: "Stop",
};
