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
    acoustID: "Check its key, under Tidy the library → Catalogs.",
    searxng: "Switch on the json format in its settings.",
  };
  const texts: Partial<Record<RequestError["code"], string>> = {
    serviceDown: `${name} is not answering properly. Try again later, or check its address.`,
    serviceBusy: `${name} is busy. Wait a moment, then try again.`,
    serviceRefused: `${name} refused the request. ${remedies[service] ?? "Check its address, under Tidy the library → Catalogs."}`,
  };
  return texts[code];
}

function describe(kind: EditKind, { subject, other, trackCount, artwork }: EditSummary): string {
  const it = `“${subject}”`;
  const all = trackCount > 1 ? `${it} (${count(trackCount, "track")})` : it;
  const picture = (noun: string): string =>
    artwork ? `Changed the ${noun} of ${it}` : `Gave ${it} the music’s own ${noun} again`;
  const texts: Record<EditKind, string> = {
    tags: `Edited the tags of ${all}`,
    identification: `Identified ${all}`,
    albumCover: picture("cover"),
    artistPicture: picture("picture"),
    filing: `Corrected where ${it} is filed`,
    albumMerger: `Merged ${it} into “${other}”`,
    albumSplit: `Split ${it} from “${other}”`,
    artistMerger: `Merged ${it} into “${other}”`,
    artistSplit: `Split ${it} from “${other}”`,
    hiding: `Hid copies of ${all}`,
    showing: `Showed the copies of ${all} again`,
    dismissal: `Left ${all} unchanged`,
  };
  return texts[kind];
}

export const english = {
  title: "Tidy the library",

  attention: "Needs attention",
  failure,
  nothingChanged: "It was so already",
  none: "None",
  accept: "Accept",
  notThis: "Not this",
  unknownEncoding: "Not repaired",
  looksRight: "Looks right",
  leave: "Leave as it is",
  linked: (tracks: number): string =>
    tracks > 1 ? `${count(tracks, "track")} linked` : "Linked to the recording",
  unlinked: (tracks: number): string =>
    tracks > 1 ? `${count(tracks, "track")} unlinked` : "No longer linked",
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
    recognised: "Recognised",
    untagged: "Untagged",
    noCover: "No cover",
    guessedEncoding: "Guessed encoding",
    unreadable: "Unreadable",
    duplicated: "Duplicates",
    history: "History of changes",
    catalogs: "Catalogs",
  } satisfies Record<TidyPage, string>,
  summaries: {
    recognised: "Sound like tracks you named",
    untagged: "Named only by their files",
    noCover: "Albums without a picture",
    guessedEncoding: "Names to check",
    unreadable: "Files that could not be used",
    duplicated: "Recordings you have twice",
    have: "Check a file by its sound",
    history: "Undo or redo anything",
    catalogs: "MusicBrainz, AcoustID, image search",
  },
  lists: {
    recognised: {
      hint: (total) => `${count(total, "track")} with the sound of one that you have named.`,
      empty: "Nothing to confirm",
      emptyHint: "When new music sounds like a track that you have named, the same names are offered here.",
    },
    untagged: {
      hint: (total) =>
        `${count(total, "track")} with a title or an artist guessed from the path. Tap one to edit it.`,
      empty: "Everything is tagged",
      emptyHint: "Tracks without a title or an artist would be listed here.",
    },
    noCover: {
      hint: (total) => `${count(total, "album")} without a cover. Tap one to choose it.`,
      empty: "Every album has a cover",
      emptyHint: "To change one, press and hold it.",
    },
    guessedEncoding: {
      hint: (total) =>
        `${count(total, "track")} with tags in an old encoding. Tap one that reads wrong to edit it.`,
      empty: "No names to check",
      emptyHint: "Names in an old encoding are listed here, whether or not they could be repaired.",
    },
    unreadable: {
      hint: (total) => `${count(total, "file")} could not be used. Put that right on the server, then scan.`,
      empty: "Every file could be read",
      emptyHint: "Files that a scan cannot use would be listed here, with the reason.",
    },
    duplicated: {
      hint: (total) => `${count(total, "recording")} with several copies. Hiding a copy deletes no file.`,
      empty: "No duplicates",
      emptyHint: "Copies of one recording are found by their sound, whatever their tags and formats.",
    },
    history: {
      hint: (total) => `${count(total, "change")}. Undoing one leaves the later ones in place.`,
      empty: "No changes yet",
      emptyHint: "Press and hold a track, an album or a cover to put it right. Your files are never changed.",
    },
  } as Record<ListName, ListWords>,
  menu: {
    identify: "Identify…",
    match: "Match to a release…",
    editTags: "Edit tags…",
    changeCover: "Change cover…",
    changePicture: "Change picture…",
    mergeAlbum: "Merge into another album…",
    mergeArtist: "Merge into another artist…",
    split: "Split off the last merge",
    artist: "Tidy this artist",
  },
  cover: {
    title: "Change cover",
    artistTitle: "Change picture",
    source: "Source",
    sources: { own: "My picture", known: "Library", archive: "Archive", web: "Web" },
    chooseFile: "Choose a picture",
    formats: "JPEG, PNG, WebP or HEIC. Where a photo was taken is removed.",
    dropHint: "Or drop or paste one here. Where a photo was taken is removed.",
    address: "Address of a picture",
    fetch: "Fetch",
    fetching: "Getting the picture",
    paste: "Paste a picture or its address",
    nothingToPaste:
      "The clipboard has no picture or address, or may not be read. Copy one, or use the field.",
    pictures: "Pictures",
    size: ({ width, height }: PictureSize): string => `${width} × ${height}`,
    unknownSize: "Size unknown",
    noPreview: "No preview",
    current: "In use",
    origins: {
      embedded: "Embedded",
      folder: "In the folder",
      uploaded: "Uploaded",
      fetched: "Fetched",
      chosen: "Chosen before",
    } satisfies Record<PictureOrigin, string>,
    noneKnown: "There is no picture in the files or their folder, and none was chosen before.",
    reset: "Use the music’s own picture",
    fromArchive: "From the Cover Art Archive",
    noneInArchive: "The archive has nothing under this name. Correct the tags first, or try the web.",
    searchFor: "Search the web for",
    noneOnTheWeb: "No pictures were found. Try other words.",
    google: "Open Google Images",
    googleHint: (words: string): string =>
      `Look for “${words}” in a new tab. Copy a picture or its address, then come back and paste or drop it here.`,
    frame: "Crop. Drag or use the arrow keys to move, and pinch or use + and − to zoom.",
    zoom: "Zoom",
    rotate: "Rotate",
    whole: "Use the whole picture",
    use: "Use picture",
    cannotShow: "The picture could not be loaded. Check the connection, or choose another.",
  },
  identify: {
    title: "Identify track",
    albumTitle: "Match album",
    verb: "Identify",
    search: "Search MusicBrainz",
    recognised: "Recognised in your library",
    recognisedHint: "It sounds like a track that you have named.",
    byEar: "By its sound, from AcoustID",
    listening: "Listening…",
    noneByEar: "AcoustID does not know this recording.",
    byName: "From MusicBrainz",
    noneByName: "MusicBrainz has nothing under these names. Try fewer words, or another spelling.",
    showMore: (number: number): string => `Show ${number} more`,
    sameLength: "Same length",
    stay: "Keep it on its album",
    willChange: "What will change",
    noChange: "No name changes.",
    lacksCountry: "MusicBrainz could not say where the artist is from, so their region stays as it is.",
    lackedCountry: "The artist’s region could not be looked up",
    apply: "Apply",
    preview: "Preview",
    paired: (some: number, all: number): string =>
      `${some} of ${count(all, "track")} paired. One that is not paired keeps its title.`,
    unpaired: "Not paired",
  },
  tags: {
    more: "More tags",
    title: "Edit tags",
    mixed: "Mixed",
    asInFile: "As in the file",
    revert: "Use the file’s tag",
    clear: "Clear in all",
    hint: (tracks: number): string =>
      `${tracks > 1 ? `What you type applies to all ${count(tracks, "track")}. ` : ""}Divide several artists or genres with semicolons. No file is changed.`,
  },
  merge: {
    verb: "Merge",
    album: {
      title: "Merge album",
      into: "Into the album",
      noOther: "No other album has such a name. Type a part of the one to merge into.",
      outcome: (source: string, target: string): string =>
        `The tracks of “${source}” move to “${target}”. You can split them again from its menu.`,
    },
    artist: {
      title: "Merge artist",
      into: "Into the artist",
      noOther: "No other artist has such a name. Type a part of the one to merge into.",
      outcome: (source: string, target: string): string =>
        `“${source}” becomes another name of “${target}”, also for music that arrives later. You can split them again from the artist’s menu.`,
    },
  },
  fingerprints: {
    title: "Fingerprints",
    left: (tracks: number): string =>
      `${count(tracks, "track")} without a fingerprint, which finding duplicates needs.`,
    done: "Every track can be compared by its sound.",
    start: "Make fingerprints",
    working: "Making fingerprints",
    progress: ({ done, total }: JobProgress): string =>
      total > 0 ? `Fingerprinted ${done.toLocaleString("en")} of ${total.toLocaleString("en")}` : "Starting",
    failed: (cause: string): string => `Fingerprinting failed: ${cause}.`,
  },
  duplicates: {
    best: "Best",
    hidden: "Hidden",
    incomplete: "Incomplete",
    keep: "Keep",
    hide: "Hide the others",
    hideInAll: (groups: number): string => `Hide the others in all ${groups.toLocaleString("en")}`,
    show: "Show all again",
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
      "With an application key from acoustid.org, identifying a track also sends its fingerprint there, for suggestions.",
    key: "Application key",
    aliases: "Artists’ other names",
    aliasesHint:
      "With these, a search for Jay Chou finds 周杰倫. It sends MusicBrainz the artist ids in your tags.",
    fetchAliases: "Get names from MusicBrainz",
    aliasesStarted: "Getting names in the background",
    imageSearch: "Image search",
    hasSearXNG: "The cover picker searches the web through the studio’s SearXNG.",
    lacksSearXNG:
      "The cover picker opens Google Images in a new tab. Give the studio a SearXNG to see results in the picker.",
    mirrors: "Addresses",
    mirrorsHint: "Only for a mirror of your own. A catalog is asked only when you look something up.",
    addresses: { musicBrainz: "MusicBrainz", coverArtArchive: "Cover Art Archive", acoustID: "AcoustID" },
    badAddress: "An address must start with https:// or http://. Correct it, or leave it empty.",
  },
  have: {
    title: "Do I already have this?",
    choose: "Choose music files",
    hint: "Or drop them anywhere on Earshot. They are compared by their sound, and not kept.",
    drop: "Drop music to see whether you have it",
    waiting: "Waiting",
    sending: "Sending",
    comparing: "Comparing",
    yes: "You have this",
    no: "Not in the library",
    notSoFar: "Not found so far",
    failed: "Could not be checked",
    tooLarge: `A file may have ${songByteLimit >> 20} MB. Choose a smaller copy of it.`,
    uncompared: (tracks: number): string =>
      `${count(tracks, "track")} could not be compared, for want of a fingerprint.`,
  },

  mayNotEdit: "The server’s owner can let you edit the library.",
};
