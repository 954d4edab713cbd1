import type { ResumePoint } from "../../generated/swift";
import { useView } from "../session/useSession";

/** How far the listener is in a spoken item, with what the server has yet to be told. */
export function useResumePoint(item: string | undefined): ResumePoint | undefined {
  return useView("episodes").points.find((point) => point.item === item);
}
