// The window's menus, as one sheet.

import { useContext } from "preact/hooks";
import { _ } from "../language";
import type * as view from "../view";
import { Act, words } from "./buttons";
import { Modal } from "./modal";

export function MenuSheet({ menus, close }: { menus: view.MenuView[]; close: () => void }) {
  // The longest is the one most used, so it comes first.
  const sorted = menus.toSorted((one, other) => other.entries.length - one.entries.length);
  return (
    <Modal class="menu" title={_("Menu")} close={close}>
      <div class="body">
        {sorted.map((menu) => (
          <section>
            <h3>{words(menu.label)}</h3>
            <Entries menu={menu} close={close} />
          </section>
        ))}
        {menus.length === 0 && <p>{_("The game is still starting.")}</p>}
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
    <>
      {menu.entries.map((entry) => {
        if (!entry) return <hr />;
        if (entry.type === "MenuView") {
          return (
            <details name="menu">
              <summary>{words(entry.label)}</summary>
              <Entries menu={entry} close={close} />
            </details>
          );
        }
        return (
          <button
            name={entry.name}
            disabled={!entry.enabled}
            aria-pressed={entry.checked ?? undefined}
            onClick={() => choose(entry.name)}
          >
            <span>{words(entry.label)}</span>
            <kbd>{entry.keys[0]}</kbd>
          </button>
        );
      })}
    </>
  );
}
