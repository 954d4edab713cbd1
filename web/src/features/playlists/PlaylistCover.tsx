import type { ArtworkSize, Playlist } from "../../generated/swift";
import { Collage } from "../artwork/Cover";

export function PlaylistCover({ playlist, size }: { playlist: Playlist; size: ArtworkSize }): JSX.Element {
  const icon = playlist.kind === "favourites" ? "favourite" : playlist.rules ? "smart" : "playlist";
  return (
    <Collage
      covers={playlist.cover ? [playlist.cover] : playlist.covers}
      name={playlist.name}
      icon={icon}
      size={size}
    />
  );
}
