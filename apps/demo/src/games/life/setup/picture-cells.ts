import { createBoard, fromImage, type ImageOptions, type Pattern } from "@parlour/life";

interface Size {
  readonly width: number;
  readonly height: number;
}

const MAX_MEGAPIXELS = 110;

/** Loads a picture. Its size is checked before the browser is asked to decode it. */
export async function loadPicture(from: string | File): Promise<HTMLImageElement> {
  const address = typeof from === "string" ? from : await addressOf(from);
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error("It is not a picture that this browser can read"));
    image.src = address;
  });
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new Error(`It has ${width} × ${height} pixels; the limit is ${MAX_MEGAPIXELS} million`);
  }
  // A browser that will not give up the pixels says so now, and not while the page is drawn.
  pixelsOf(image, { width: 1, height: 1 });
  return image;
}

/** From a blob's address, an SVG with a foreignObject may be drawn but not read back. */
function addressOf(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise(
    (resolve) => (reader.onloadend = () => resolve((reader.result as string | null) ?? "")),
  );
}

/** Shrinking by more than half at once skips pixels, and leaves specks where there was grey. */
function shrunk(image: HTMLImageElement, own: Size, { width, height }: Size): CanvasImageSource {
  let source: CanvasImageSource = image;
  const halvings = Math.ceil(Math.log2(Math.min(own.width / width, own.height / height))) - 1;
  for (let times = 2 ** halvings; times >= 2; times /= 2) {
    const half = new OffscreenCanvas(width * times, height * times);
    half.getContext("2d")?.drawImage(source, 0, 0, half.width, half.height);
    source = half;
  }
  return source;
}

/** A picture centred on a board, a pixel a cell. A small one grows by whole pixels, unblurred. */
export function pixelsOf(image: HTMLImageElement, board: Size): ImageData {
  const context = new OffscreenCanvas(board.width, board.height).getContext("2d");
  if (!context) return new ImageData(board.width, board.height);
  // A drawing may state no size of its own.
  const own = image.naturalWidth
    ? { width: image.naturalWidth, height: image.naturalHeight }
    : board;
  const room = Math.min(board.width / own.width, board.height / own.height);
  const scale = room < 1 ? room : Math.floor(room);
  const [width, height] = [Math.ceil(own.width * scale), Math.ceil(own.height * scale)];
  context.imageSmoothingEnabled = scale < 1;
  const source = shrunk(image, own, { width, height });
  context.drawImage(
    source,
    (board.width - width) >> 1,
    (board.height - height) >> 1,
    width,
    height,
  );
  return context.getImageData(0, 0, board.width, board.height);
}

/** The cells of a picture, on a wrapping board of its size. */
export function cellsOf(pixels: ImageData, options: ImageOptions): Pattern {
  const board = createBoard({ width: pixels.width, height: pixels.height });
  board.place(fromImage(pixels, options), { x: 0, y: 0 });
  return board.toPattern();
}
