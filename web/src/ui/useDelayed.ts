import { useEffect, useState } from "react";
import { after } from "../platform/browser/timer";

/** A value, once it has stopped changing for a while. */
export function useDelayed<Value>(value: Value, milliseconds: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => after(milliseconds, () => setSettled(value)), [value, milliseconds]);
  return settled;
}
