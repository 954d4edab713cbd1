export const serviceNames = {
  musicBrainz: "MusicBrainz",
  archive: "Cover Art Archive",
  acoustID: "AcoustID",
  searxng: "SearXNG",
};
