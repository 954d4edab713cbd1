import { useSyncExternalStore } from "react";
import type { ArtworkSize } from "../../generated/swift";
import { useSession } from "../session/useSession";
import type { PictureState } from "./adapters/coverCache";

const missing: PictureState = { hasFailed: true };
const noPicture = { subscribe: () => () => {}, get: () => missing };

export function usePicture(artwork: string | undefined, size: ArtworkSize): PictureState {
  const { coverCache } = useSession();
  const { subscribe, get } = artwork ? coverCache.picture(artwork, size) : noPicture;
  return useSyncExternalStore(subscribe, get);
}
