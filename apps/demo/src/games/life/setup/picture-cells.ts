import { createBoard, fromImage, type ImageOptions, type Pattern } from "@parlour/life";
import type { Size } from "../board/camera.ts";

const MAX_MEGAPIXELS = 110;

/** Loads a picture. Its size is checked before the browser is asked to decode it. */
export async function loadPicture(
  from: string | File,
  signal: AbortSignal,
): Promise<HTMLImageElement> {
  const address = typeof from === "string" ? from : URL.createObjectURL(from);
  signal.addEventListener("abort", () => URL.revokeObjectURL(address));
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
  return image;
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
  context.imageSmoothingQuality = "high";
  context.drawImage(image, (board.width - width) >> 1, (board.height - height) >> 1, width, height);
  return context.getImageData(0, 0, board.width, board.height);
}

/** The cells of a picture, on a wrapping board of its size. */
export function cellsOf(pixels: ImageData, options: ImageOptions): Pattern {
  const board = createBoard({ width: pixels.width, height: pixels.height });
  board.place(fromImage(pixels, options), { x: 0, y: 0 });
  return board.toPattern();
}
