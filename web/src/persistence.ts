// Asking the browser to keep what is stored. Safari clears it after a week away.

import type { Game } from "./game";

/** So that the offer's buttons never appear under the tap that ended the game. */
const PAUSE_MS = 1200;
/** A won daily is read and shared first. */
const PAUSE_TO_SHARE_MS = 15_000;

export function askToKeepStorage(game: Game): void {
  const storage = navigator.storage as Partial<StorageManager> | undefined;
  let status = "";
  let isKept: Promise<boolean> | undefined;

  async function offerUnless(granted: Promise<boolean> | undefined, then: string): Promise<void> {
    if (matchMedia("(display-mode: standalone)").matches || (await granted)) return;
    const canShare = game.view.result?.leader === "share";
    setTimeout(
      () => {
        const { board, dialog, page } = game.view;
        if (board.status === then && !dialog && !page) game.send("storage_at_risk");
      },
      canShare ? PAUSE_TO_SHARE_MS : PAUSE_MS,
    );
  }

  game.listen(({ board }) => {
    if (!game.isUp) return;
    const before = status;
    status = board.status;
    if (before === "playing" && status !== "playing") {
      void offerUnless((isKept ??= storage?.persist?.().catch(() => false)), status);
    }
  });
}
