// A double tap on a button can outlast the button, and its second half then lands on the board.

const LONGEST_GAP_MS = 450;
const WIDEST_SLIP = 30;

let offTheBoard: MouseEvent | null = null;

addEventListener(
  "pointerup",
  (event) => (offTheBoard = (event.target as Element).closest("#chrome") ? event : null),
  true,
);

export function isSecondTapOnAButton(event: MouseEvent): boolean {
  if (!offTheBoard || event.timeStamp - offTheBoard.timeStamp > LONGEST_GAP_MS) return false;
  const slip = Math.hypot(event.clientX - offTheBoard.clientX, event.clientY - offTheBoard.clientY);
  return slip < WIDEST_SLIP;
}
