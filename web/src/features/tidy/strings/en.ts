import {
  type ConcernKind,
  type DifferenceField,
  type EditKind,
  type EditSummary,
  type JobProgress,
  type PictureOrigin,
  type PictureSize,
  songByteLimit,
} from "../../../generated/swift";
import type { TidyPage } from "../../../platform/navigation/routes";
import type { RequestError } from "../../../platform/server/requestError";
import { count } from "../../../ui/strings/numbers";
import { serviceNames } from "./services";

export type Service = keyof typeof serviceNames;

export type ListName = ConcernKind | "unreadable" | "duplicated" | "history";

interface ListWords {
  hint: (total: number) => string;
  empty: string;
  emptyHint: string;
}

function failure({ code }: RequestError, service: Service | undefined): string | undefined {
  if (!service) return undefined;
  // The archive's releases are found through MusicBrainz.
  const name = service === "archive" ? "The Cover Art Archive or MusicBrainz" : serviceNames[service];
  const remedies: Partial<Record<Service, string>> = {
    acoustID: "Check the key in Clean up library → Metadata sources.",
    searxng: "Turn on the JSON format in its settings.",
  };
  const texts: Partial<Record<RequestError["code"], string>> = {
    serviceDown: `${name} isn’t responding. Try again later, or check its URL.`,
    serviceBusy: `${name} is busy. Try again in a moment.`,
    serviceRefused: `${name} refused the request. ${remedies[service] ?? "Check its URL in Clean up library → Metadata sources."}`,
  };
  return texts[code];
}

function describe(kind: EditKind, { subject, other, trackCount, artwork }: EditSummary): string {
  const it = `“${subject}”`;
  const all = trackCount > 1 ? `${it} (${count(trackCount, "song")})` : it;
  const picture = (noun: string): string =>
    artwork ? `Changed the ${noun} of ${it}` : `Restored the original ${noun} of ${it}`;
  const texts: Record<EditKind, string> = {
    tags: `Edited the tags of ${all}`,
    identification: `Identified ${all}`,
    albumCover: picture("cover"),
    artistPicture: picture("image"),
    filing: `Changed the region or sort name of ${it}`,
    albumMerger: `Merged ${it} into “${other}”`,
    albumSplit: `Split ${it} from “${other}”`,
    artistMerger: `Merged ${it} into “${other}”`,
    artistSplit: `Split ${it} from “${other}”`,
    hiding: `Hid duplicates of ${all}`,
    showing: `Unhid duplicates of ${all}`,
    dismissal: `Left ${all} unchanged`,
  };
  return texts[kind];
}

export const english = {
  title: "Clean up library",

  attention: "Needs attention",
  failure,
  nothingChanged: "Nothing to change",
  none: "None",
  accept: "Accept",
  notThis: "Reject",
  unknownEncoding: "Not repaired",
  looksRight: "Looks correct",
  leave: "Ignore",
  linked: (tracks: number): string =>
    tracks > 1 ? `${count(tracks, "song")} linked` : "Linked to recording",
  unlinked: (tracks: number): string => (tracks > 1 ? `${count(tracks, "song")} unlinked` : "Unlinked"),
  fields: {
    composer: "Composer",
    conductor: "Conductor",
    performer: "Performers",
    lyricist: "Lyricist",
    work: "Work",
    movement: "Movement",
    movementNumber: "Movement number",
    discSubtitle: "Disc subtitle",
    releaseType: "Release type",
    originalDate: "Original date",
    label: "Label",
    comment: "Comment",
    bpm: "BPM",
    mood: "Mood",
    title: "Title",
    artist: "Artist",
    album: "Album",
    albumArtist: "Album artist",
    year: "Year",
    genre: "Genre",
    disc: "Disc",
    number: "Track",
    region: "Region",
    sortName: "Sort name",
    recording: "MusicBrainz",
  } satisfies Record<DifferenceField, string>,
  pages: {
    recognised: "Suggested tags",
    untagged: "Missing tags",
    noCover: "Missing covers",
    guessedEncoding: "Text encoding",
    unreadable: "Skipped files",
    duplicated: "Duplicates",
    history: "Edit history",
    catalogs: "Metadata sources",
  } satisfies Record<TidyPage, string>,
  summaries: {
    recognised: "Matches for songs you’ve tagged",
    untagged: "Songs without a title or artist",
    noCover: "Albums without a cover",
    guessedEncoding: "Names that may be garbled",
    unreadable: "Files that couldn’t be added",
    duplicated: "Songs with more than one copy",
    have: "See if a file is in your library",
    history: "Undo or redo changes",
    catalogs: "MusicBrainz, AcoustID, image search",
  },
  lists: {
    recognised: {
      hint: (total) => `${count(total, "song")} matched to music you’ve already tagged.`,
      empty: "No suggestions",
      emptyHint: "When new music matches a song you’ve tagged, the same tags are suggested here.",
    },
    untagged: {
      hint: (total) =>
        `${count(total, "song")} with a title or artist guessed from the file path. Tap a song to edit it.`,
      empty: "Everything is tagged",
      emptyHint: "Songs without a title or artist will appear here.",
    },
    noCover: {
      hint: (total) => `${count(total, "album")} without a cover. Tap an album to add one.`,
      empty: "Every album has a cover",
      emptyHint: "Press and hold a cover to change it.",
    },
    guessedEncoding: {
      hint: (total) =>
        `${count(total, "song")} with tags in a legacy encoding. Tap any that look garbled to edit them.`,
      empty: "No encoding problems",
      emptyHint: "Songs with tags in a legacy encoding will appear here, including repaired ones.",
    },
    unreadable: {
      hint: (total) => `${count(total, "file")} skipped. Fix the problems on the server, then scan again.`,
      empty: "No skipped files",
      emptyHint: "Files that can’t be added to your library will appear here.",
    },
    duplicated: {
      hint: (total) =>
        `${count(total, "recording")} with duplicates. Hiding a duplicate doesn’t delete the file.`,
      empty: "No duplicates",
      emptyHint: "Duplicates are detected by audio fingerprint, regardless of tags or format.",
    },
    history: {
      hint: (total) => `${count(total, "change")}. Undoing a change doesn’t affect later ones.`,
      empty: "No changes yet",
      emptyHint: "Press and hold a song, album or cover to edit it. Your files are never modified.",
    },
  } as Record<ListName, ListWords>,
  menu: {
    identify: "Identify…",
    match: "Match to a release…",
    editTags: "Edit tags…",
    changeCover: "Change cover…",
    changePicture: "Change image…",
    mergeAlbum: "Merge into another album…",
    mergeArtist: "Merge into another artist…",
    split: "Undo last merge",
    artist: "Edit artist",
  },
  cover: {
    title: "Change cover",
    artistTitle: "Change image",
    source: "Source",
    sources: { own: "Upload", known: "Library", archive: "Archive", web: "Web" },
    chooseFile: "Choose image",
    formats: "JPEG, PNG, WebP or HEIC. Location data is removed.",
    dropHint: "Or drop or paste an image here. Location data is removed.",
    address: "Image URL",
    fetch: "Load",
    fetching: "Loading image",
    paste: "Paste image or URL",
    nothingToPaste:
      "No image or URL to paste, or clipboard access is blocked. Copy one, or enter the URL above.",
    pictures: "Images",
    size: ({ width, height }: PictureSize): string => `${width} × ${height}`,
    unknownSize: "Size unknown",
    noPreview: "No preview",
    current: "Current",
    origins: {
      embedded: "Embedded",
      folder: "From folder",
      uploaded: "Uploaded",
      fetched: "Downloaded",
      chosen: "Previously used",
    } satisfies Record<PictureOrigin, string>,
    noneKnown: "No embedded, folder or previously used images found.",
    reset: "Restore original image",
    fromArchive: "From the Cover Art Archive",
    noneInArchive: "No covers found under this name. Correct the tags, or search the web.",
    searchFor: "Search the web for",
    noneOnTheWeb: "No images found. Try different keywords.",
    google: "Open Google Images",
    googleHint: (words: string): string =>
      `Search for “${words}” in a new tab. Copy an image or its URL, then paste or drop it here.`,
    frame: "Crop. Drag or use the arrow keys to move, and pinch or use + and − to zoom.",
    zoom: "Zoom",
    rotate: "Rotate",
    whole: "Use full image",
    use: "Use image",
    cannotShow: "Couldn’t load the image. Check your connection, or choose another.",
  },
  identify: {
    title: "Identify song",
    albumTitle: "Match album",
    verb: "Identify",
    search: "Search MusicBrainz",
    recognised: "Match in your library",
    recognisedHint: "The audio matches a song you’ve already tagged.",
    byEar: "Audio matches from AcoustID",
    listening: "Identifying…",
    noneByEar: "No matches on AcoustID.",
    byName: "From MusicBrainz",
    noneByName: "No matches on MusicBrainz. Try fewer words or a different spelling.",
    showMore: (number: number): string => `Show ${number} more`,
    sameLength: "Same length",
    stay: "Keep current album",
    willChange: "Review changes",
    noChange: "No tags will change.",
    lacksCountry: "Couldn’t get the artist’s country from MusicBrainz, so their region won’t change.",
    lackedCountry: "Couldn’t look up the artist’s region",
    apply: "Apply",
    preview: "Preview",
    paired: (some: number, all: number): string =>
      `${some} of ${count(all, "song")} matched. Unmatched songs keep their titles.`,
    unpaired: "No match",
  },
  tags: {
    more: "More tags",
    title: "Edit tags",
    mixed: "Mixed",
    asInFile: "Same as file",
    revert: "Reset to file tag",
    clear: "Clear for all",
    hint: (tracks: number): string =>
      `${tracks > 1 ? `Changes apply to all ${count(tracks, "song")}. ` : ""}Separate artists or genres with a semicolon. Your files aren’t modified.`,
  },
  merge: {
    verb: "Merge",
    album: {
      title: "Merge album",
      into: "Merge into",
      noOther: "No matching albums. Search for the album to merge into.",
      outcome: (source: string, target: string): string =>
        `Songs from “${source}” will move to “${target}”. You can undo this from the album’s menu.`,
    },
    artist: {
      title: "Merge artist",
      into: "Merge into",
      noOther: "No matching artists. Search for the artist to merge into.",
      outcome: (source: string, target: string): string =>
        `“${source}” will become an alias of “${target}”, including for music you add later. You can undo this from the artist’s menu.`,
    },
  },
  fingerprints: {
    title: "Audio fingerprints",
    left: (tracks: number): string =>
      `${count(tracks, "song")} not fingerprinted yet. Fingerprints are needed to find duplicates.`,
    done: "All songs are fingerprinted.",
    start: "Create fingerprints",
    working: "Creating fingerprints",
    progress: ({ done, total }: JobProgress): string =>
      total > 0 ? `Fingerprinted ${done.toLocaleString("en")} of ${total.toLocaleString("en")}` : "Starting",
    failed: (cause: string): string => `Fingerprinting failed: ${cause}.`,
  },
  duplicates: {
    best: "Best",
    hidden: "Hidden",
    incomplete: "Incomplete",
    keep: "Keep",
    hide: "Hide duplicates",
    hideInAll: (groups: number): string => `Hide duplicates in all ${groups.toLocaleString("en")} groups`,
    show: "Unhide duplicates",
  },
  history: {
    describe,
    changes: (number: number): string => count(number, "difference"),
    undo: "Undo",
    redo: "Redo",
    undone: "Undone",
    redone: "Redone",
  },
  catalogs: {
    acoustIDHint:
      "Add an application key from acoustid.org to identify songs by their audio. Their fingerprints are sent to AcoustID.",
    key: "Application key",
    aliases: "Artist aliases",
    aliasesHint:
      "Find artists by their other names, such as Jay Chou for 周杰倫. The artist IDs in your tags are sent to MusicBrainz.",
    fetchAliases: "Get aliases from MusicBrainz",
    aliasesStarted: "Getting aliases in the background",
    imageSearch: "Image search",
    hasSearXNG: "Cover search uses the SearXNG instance in Studio settings.",
    lacksSearXNG:
      "Cover search opens Google Images in a new tab. To see results in Earshot, add SearXNG in Studio settings.",
    mirrors: "Custom URLs",
    mirrorsHint:
      "Only needed if you run a mirror. These services are contacted only when you look something up.",
    addresses: { musicBrainz: "MusicBrainz", coverArtArchive: "Cover Art Archive", acoustID: "AcoustID" },
    badAddress: "URLs must start with https:// or http://. Correct the URL or leave it blank.",
  },
  have: {
    title: "Do I already have this?",
    choose: "Choose music files",
    hint: "Or drop them anywhere in Earshot. Files are compared by audio and aren’t saved.",
    drop: "Drop files to check if they’re in your library",
    waiting: "Waiting",
    sending: "Uploading",
    comparing: "Comparing",
    yes: "Already in your library",
    no: "Not in your library",
    notSoFar: "No match yet",
    failed: "Couldn’t check",
    tooLarge: `This file is over the ${songByteLimit >> 20} MB limit. Choose a smaller version.`,
    uncompared: (tracks: number): string =>
      `${count(tracks, "song")} not fingerprinted yet, so the check is incomplete.`,
  },

  mayNotEdit: "Ask the server owner for permission to edit the library.",
};
