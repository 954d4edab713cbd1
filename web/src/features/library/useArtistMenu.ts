import type { Artist } from "../../generated/swift";
import { artistMenu, type MenuContents } from "../items/menuContents";
import { useSession } from "../session/useSession";
import { useArtistActions } from "../tidy/menuActions";

/** An artist's menu with, for someone who may edit, the ways to correct them. */
export function useArtistMenu(artist: Artist): MenuContents {
  const { user } = useSession();
  const corrections = useArtistActions(artist);
  return { ...artistMenu(artist), actions: user.mayEdit && artist.kind === "named" ? corrections : [] };
}
