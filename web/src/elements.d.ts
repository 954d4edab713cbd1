/** Newer than Debian's types for React. */
declare namespace JSX {
  interface IntrinsicElements {
    search: IntrinsicElements["div"];
  }
}
