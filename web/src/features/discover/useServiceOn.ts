import type { OutsideService } from "../../generated/swift";
import { useQuery } from "../../ui/useQuery";
import { useSession } from "../session/useSession";

/** Whether any of these is switched on. It is `undefined` until that is known. */
export function useServiceOn(...services: OutsideService[]): boolean | undefined {
  return useQuery(useSession().discoverAPI.status()).data?.services.some((one) => services.includes(one));
}

/** The owner is led to the page even while no service feeds it, because it says how to switch one on. */
export function useOffersNewReleases(): boolean {
  const { user } = useSession();
  return Boolean(useServiceOn("spotify", "listenBrainz")) || user.isOwner;
}
