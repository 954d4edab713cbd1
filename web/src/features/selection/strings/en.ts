export const english = {
  select: "Select",
  count: (number: number): string => `${number.toLocaleString("en")} selected`,
  all: "All",
  none: "None",
  actions: "Actions",
  end: "Stop selecting",
};
