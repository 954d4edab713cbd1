/** For a context that has no default. */
export function required<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("A component was drawn outside its provider.");
  return value;
}
