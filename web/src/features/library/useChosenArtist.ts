import { useCallback, useEffect, useRef, useState } from "react";
import type { Artist, ListOutline } from "../../generated/swift";
import type { LibraryPlace } from "../../platform/navigation/routes";
import type { PagedList } from "../../platform/server/pagedList";
import { pageLength } from "../../platform/server/pagedList";
import type { RequestError } from "../../platform/server/requestError";
import { useAsyncResult } from "../../ui/useAsyncResult";
import { useQuery, useQueryIfAny } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";

/**
 * The artist whom the address names or, failing that, the one who came first when the row was first shown. That one
 * stays while a scan adds others before them, so the page does not change under a finger.
 */
export function useChosenArtist(
  list: PagedList<Artist>,
  start: number,
  place: LibraryPlace,
): { artist: Artist | undefined; error: RequestError | undefined } {
  const { navigation } = useServices();
  const { libraryAPI } = useSession();
  const firstPage = useQuery(list.page(Math.floor(start / pageLength)));
  const first = firstPage.data?.[start % pageLength];
  const [standIn, setStandIn] = useState<string>();
  if (first && !standIn) setStandIn(first.id);

  const id = place.artist ?? standIn;
  const { data, error } = useQueryIfAny(id ? libraryAPI.artist(id) : undefined);
  const isGone = error?.code === "notFound";

  // An artist goes when their only album is corrected. The page then follows the album.
  const albums = useQueryIfAny(id ? libraryAPI.albumsOf(id) : undefined).data;
  const lastAlbum = place.album ?? albums?.[0]?.id;
  const album = useQueryIfAny(isGone && lastAlbum ? libraryAPI.album(lastAlbum) : undefined);
  const heir = album.data && !album.error && album.data.artistID !== id ? album.data : undefined;
  useEffect(() => {
    if (heir)
      navigation.replace({ screen: { name: "library", artist: heir.artistID, album: heir.id } }, "follow");
  }, [heir, navigation]);

  const listed = firstPage.data?.find((artist) => artist.id === id);
  const isLost = isGone && (!lastAlbum || album.error !== undefined);
  const artist = isLost || (error && !data && !listed && place.artist) ? first : (data ?? listed);
  return { artist, error: firstPage.error };
}

/** Looks through the pages of the artist's letter. It is `null` if the list lacks them, and `undefined` until known. */
export function useIndexOfArtist(
  list: PagedList<Artist>,
  outline: ListOutline,
  artist: Artist | undefined,
): number | null | undefined {
  const latest = useRef(list);
  latest.current = list;
  const { data, error } = useAsyncResult(
    useCallback(async () => {
      const section = outline.sections.find(({ label }) => label === artist?.letter);
      const [start, end] = section ? [section.offset, section.offset + section.count] : [0, 0];
      for (let number = Math.floor(start / pageLength); number * pageLength < end; number++) {
        const place = (await latest.current.page(number).value()).findIndex(({ id }) => id === artist?.id);
        if (place >= 0) return { id: artist?.id, index: number * pageLength + place };
      }
      return { id: artist?.id, index: null };
    }, [outline, artist]),
  );
  if (error) return null;

  return data?.id === artist?.id ? data?.index : undefined;
}
