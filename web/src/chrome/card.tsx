// The card beside the board, and a page in front of it.

import { useContext, useState } from "preact/hooks";
import { _ } from "../language";
import type * as view from "../view";
import { Blocks } from "./blocks";
import { Act, ButtonRow } from "./buttons";
import { Icon } from "./icons";
import { Modal } from "./modal";

const isControl = (block: view.Block) =>
  block.type === "Timeline" || (block.type === "Buttons" && block.style === "row");

interface CardProps {
  card: view.Card;
  close: () => void;
  /** What its cross does, in words. */
  closing: string;
  /** Whether it floats at the top or the left, where no place is kept for it. */
  isFirst: boolean;
  /** Whether it takes all the height that its words need. */
  grows: boolean;
}

/** Its buttons keep to the bottom, so that none moves under a finger when the words change. */
export function Card({ card, close, closing, isFirst, grows }: CardProps) {
  const [isTall, setTall] = useState(false);
  const actions = card.actions.filter((action) => action.name !== "close");
  return (
    <aside
      id="card"
      class={`${isTall ? "tall" : ""} ${grows ? "grows" : ""} ${isFirst ? "first" : ""}`}
      aria-label={_("The coach")}
    >
      <header>
        <h2>{card.title}</h2>
        <small>{card.place}</small>
        <button
          class="grow"
          aria-label={_("More room")}
          aria-pressed={isTall}
          onClick={() => setTall(!isTall)}
        >
          <Icon name={isTall ? "down" : "up"} />
        </button>
        <button name="close" aria-label={closing} title={closing} onClick={close}>
          <Icon name="close" />
        </button>
      </header>
      <div class="body" key={card.title + card.place}>
        <Blocks blocks={card.blocks.filter((block) => !isControl(block))} />
      </div>
      <footer>
        <Blocks blocks={card.blocks.filter(isControl)} />
        {actions.length > 0 && <ButtonRow actions={actions} leader={card.leader} />}
      </footer>
    </aside>
  );
}

/** A result in a dialog of its own. It is not modal, so the board and its keys stay live. */
export function Result({ result, close }: { result: view.Card; close: () => void }) {
  return (
    <dialog open class="message result" aria-label={result.title}>
      <div>
        <header>
          <h2>{result.title}</h2>
          <button type="button" name="close" aria-label={_("Close")} onClick={close}>
            <Icon name="close" />
          </button>
        </header>
        <div class="body" role="alert">
          <Blocks blocks={result.blocks} />
        </div>
        <footer>
          <ButtonRow actions={result.actions} leader={result.leader} />
        </footer>
      </div>
    </dialog>
  );
}

export function Page({ page }: { page: view.Card }) {
  const act = useContext(Act);
  const usual = page.actions.find((action) => action.keys.includes("Return"));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement && usual?.enabled) {
      event.preventDefault();
      act(usual.name);
    }
  }

  return (
    <Modal class="page" title={page.title} close={() => act(page.actions.at(-1)?.name ?? "close")}>
      <div class="body" onKeyDown={onKeyDown}>
        <Blocks blocks={page.blocks} />
      </div>
      <footer>
        <ButtonRow actions={page.actions} leader={page.leader || usual?.name} />
      </footer>
    </Modal>
  );
}
