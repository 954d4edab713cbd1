import type { Item, Transcript, TranscriptView } from "../../generated/swift";
import { isSpoken } from "../../platform/itemCapabilities";
import { useQueryIfAny } from "../../ui/useQuery";
import { useSession, useView } from "../session/useSession";

/** Only a spoken item has one. */
export function useTranscript(item: Item | undefined): Transcript | undefined {
  const { podcastsAPI } = useSession();
  return useQueryIfAny(item && isSpoken(item) ? podcastsAPI.transcript(item) : undefined).data;
}

/** Where the player is in an item's transcript, if that is the one that it has. */
export function useTranscriptPosition({ id, audioVersion }: Item): TranscriptView | undefined {
  const { item } = useView("player");
  const place = useView("transcript");
  return item?.id === id && item.audioVersion === audioVersion ? place : undefined;
}
