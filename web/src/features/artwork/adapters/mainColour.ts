/** A picture is judged by so many pixels along each side. */
const side = 24;
/** Colours that agree in this many bits of red, green and blue count as one. */
const bits = 2;

interface ColourGroup {
  weight: number;
  sums: number[];
}

/** The colour that stands out in a picture, for CSS. A vivid one wins over a larger area of grey, black or white. */
export async function mainColour(source: string): Promise<string> {
  const groups = new Map<string, ColourGroup>();
  const pixels = await pixelsOf(source);
  for (let start = 0; start < pixels.length; start += 4) {
    const channels = [...pixels.subarray(start, start + 3)];
    const key = channels.map((value) => value >> (8 - bits)).join();
    const weight = 4 + Math.max(...channels) - Math.min(...channels);
    const old = groups.get(key);
    const sums = channels.map((value, place) => (old?.sums[place] ?? 0) + weight * value);
    groups.set(key, { weight: (old?.weight ?? 0) + weight, sums });
  }
  const { weight, sums } = [...groups.values()].reduce((best, one) =>
    one.weight > best.weight ? one : best,
  );
  return `rgb(${sums.map((sum) => Math.round(sum / weight)).join(" ")})`;
}

async function pixelsOf(source: string): Promise<Uint8ClampedArray> {
  const image = new Image();
  image.src = source;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser has no canvas.");
  context.drawImage(image, 0, 0, side, side);
  return context.getImageData(0, 0, side, side).data;
}
