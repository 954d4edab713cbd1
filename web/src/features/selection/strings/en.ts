export const english = {
  select: "Select",
  count: (number: number): string => `${number.toLocaleString("en")} selected`,
  all: "All",
  first: (number: number): string => `First ${number.toLocaleString("en")}`,
  selecting: "Selecting…",
  none: "None",
  actions: "Actions",
  end: "Cancel selection",
};
