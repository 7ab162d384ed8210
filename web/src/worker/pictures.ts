// Python has no picture decoder here, so the browser decodes, and hands over a plain PPM.

const MOST_PIXELS = 50e6;
/** Safari refuses a canvas of more than 16.7 megapixels. */
const MOST_DRAWN = 9e6;

/** A file that is no picture, or a damaged one, is passed on as it is. */
export async function contentOf(file: File): Promise<Uint8Array> {
  const bitmap = await createImageBitmap(file).catch(() => fromTiff(file).catch(() => null));
  if (!bitmap) return new Uint8Array(await file.arrayBuffer());
  const area = bitmap.width * bitmap.height;
  if (area > MOST_PIXELS) return headerFor(bitmap.width, bitmap.height); // Python refuses it.

  const scale = Math.min(Math.sqrt(MOST_DRAWN / area), 1);
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) return new Uint8Array(await file.arrayBuffer());
  Object.assign(canvas, { fillStyle: "white", imageSmoothingQuality: "high" });
  canvas.fillRect(0, 0, width, height);
  canvas.drawImage(bitmap, 0, 0, width, height);

  const [header, rgba] = [headerFor(width, height), canvas.getImageData(0, 0, width, height).data];
  const plain = new Uint8Array(header.length + 3 * width * height);
  plain.set(header);
  for (let from = 0, to = header.length; from < rgba.length; from++) {
    if (from % 4 < 3) plain[to++] = rgba[from] ?? 0;
  }
  return plain;
}

/** Only Safari decodes TIFF itself. The decoder is fetched when it is first needed. */
async function fromTiff(file: File): Promise<ImageBitmap | null> {
  if (!/^(II\*\0|MM\0\*)/.test(await file.slice(0, 4).text())) return null;
  const [{ default: tiff }, data] = await Promise.all([import("utif2"), file.arrayBuffer()]);
  const [first] = tiff.decode(data);
  const [width = 0, height = 0] = [first?.t256, first?.t257].map(Number);
  if (!first || !(width * height <= MOST_PIXELS)) return null;
  tiff.decodeImage(data, first);
  const rgba = new Uint8ClampedArray(tiff.toRGBA8(first));
  return createImageBitmap(new ImageData(rgba, first.width, first.height));
}

const headerFor = (width: number, height: number) =>
  new TextEncoder().encode(`P6 ${width} ${height} 255\n`);
