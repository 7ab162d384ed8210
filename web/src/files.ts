// Files and text, on their way in and out.

import type { Game } from "./game";
import { _ } from "./language";
import { FILES, type Input } from "./messages";

const MOST_BYTES = 128 * 2 ** 20;
const SEVERAL = "several/";

/** Hand files to the game. `inputFor` is given where they are: a file's path, or their folder's. */
export function upload(game: Game, files: File[], inputFor: (path: string) => Input): string {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) {
    return _("That is over the limit of {limit} MB for a browser.", { limit: MOST_BYTES >> 20 });
  }
  const folder = files.length > 1 ? SEVERAL : "";
  const path = FILES + (folder || (files[0]?.name ?? ""));
  game.post({ type: "files", files, folder, input: inputFor(path) });
  return "";
}

export async function download(saved: File): Promise<void> {
  const file = saved.name.endsWith(".svg") ? await asPng(saved) : saved;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Forums and chats take no SVG. */
async function asPng(drawing: File): Promise<File> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await drawing.text())}`;
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new File([await canvas.convertToBlob()], drawing.name.replace(/svg$/, "png"), {
    type: "image/png",
  });
}

export function listenForDrops(game: Game, refuse: (why: string) => void): void {
  function take(event: Event, data: DataTransfer | null): void {
    if (!data || (event.target as Element).closest("input, textarea")) return;
    event.preventDefault();
    const [files, text] = [[...data.files], data.getData("text")];
    if (files.length) {
      const input = files.length > 1 ? "import_folder" : "open_file";
      refuse(upload(game, files, (path) => [input, path]));
    } else if (text) game.send("open_text", text);
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
