import type { QueryField } from "../../generated/swift";

/** The fields that the editor offers, under their headings. A file may have others. */
export const fieldGroups = {
  listening: ["rating", "favourite", "playCount", "lastPlayed", "dateAdded", "dateFavourited", "playlist"],
  tags: [
    "title",
    "artist",
    "album",
    "albumArtist",
    "genre",
    "year",
    "originalYear",
    "region",
    "composer",
    "conductor",
    "performer",
    "lyricist",
    "work",
    "releaseType",
    "label",
    "mood",
    "bpm",
    "comment",
    "compilation",
    "audiobook",
  ],
  file: [
    "duration",
    "lossless",
    "fileType",
    "bitRate",
    "bitDepth",
    "sampleRate",
    "path",
    "hasLyrics",
    "hasCover",
  ],
} satisfies Record<string, QueryField[]>;

export const sortableFields: QueryField[] = [
  "title",
  "artist",
  "album",
  "year",
  "dateAdded",
  "lastPlayed",
  "playCount",
  "rating",
  "duration",
  "bpm",
  "random",
];
