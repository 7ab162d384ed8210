// The menu, as one sheet. A group that is opened takes the place of its neighbours.

import { useContext } from "preact/hooks";
import { _ } from "../language";
import type * as view from "../view";
import { Act, words } from "./buttons";
import { Modal } from "./modal";

export function MenuSheet({ menu, close }: { menu?: view.MenuView; close: () => void }) {
  return (
    <Modal class="menu" title={_("Menu")} close={close}>
      <div class="body">
        {menu ? <Entries menu={menu} close={close} /> : <p>{_("The game is still starting.")}</p>}
      </div>
    </Modal>
  );
}

function Entries({ menu, close }: { menu: view.MenuView; close: () => void }) {
  const act = useContext(Act);

  function choose(name: string): void {
    close();
    act(name);
  }

  return (
    <section>
      {menu.entries.map((entry) =>
        entry?.type === "MenuView" ? (
          <details key={entry.label}>
            <summary>{words(entry.label)}</summary>
            <Entries menu={entry} close={close} />
          </details>
        ) : (
          entry && (
            <button
              key={entry.name}
              name={entry.name}
              aria-pressed={entry.checked ?? undefined}
              onClick={() => choose(entry.name)}
            >
              <span>{words(entry.label)}</span>
              <kbd>{entry.keys[0]}</kbd>
            </button>
          )
        ),
      )}
    </section>
  );
}
