// What is always in sight: the gauges, the status line and the tools.

import { useContext } from "preact/hooks";
import { _ } from "../language";
import { byTouch } from "../theme";
import type { Action, Header } from "../view";
import { Act, withKey, words } from "./buttons";
import { Icon, Smiley } from "./icons";

export function TopBar({ level, counter, clock, mood, sounds }: Header) {
  const act = useContext(Act);
  return (
    <header id="top">
      <button name="welcome" title={_("Choose a game")} onClick={() => act("welcome")}>
        <Icon name="down" />
        <span>{level}</span>
      </button>
      <Gauge icon="flag" name={_("Mines left")} value={counter} />
      <button
        name="reset"
        title={`${_("New game")} (F2)`}
        aria-label={_("New game")}
        onClick={() => act("reset")}
      >
        <Smiley mood={mood} />
      </button>
      <Gauge icon="clock" name={_("Time")} value={clock} />
      {sounds && (
        <button
          name="sounds"
          role="switch"
          title={words(sounds.label)}
          aria-checked={sounds.checked === true}
          onClick={() => act("sounds")}
        >
          <Icon name={sounds.checked ? "sounds" : "silence"} />
        </button>
      )}
    </header>
  );
}

function Gauge({ icon, name, value }: { icon: string; name: string; value: string }) {
  return (
    <div class={`gauge ${icon} ${value ? "" : "empty"}`} title={name}>
      <Icon name={icon} />
      <span class="spoken">{name}</span>
      <b>{value}</b>
    </div>
  );
}

export function StatusLine({ status, race }: Pick<Header, "status" | "race">) {
  const lanes = race && Object.entries({ [_("You")]: race.own, [_("Friend")]: race.ghost });
  return (
    <div id="status">
      {lanes && status === race.text ? (
        <div class="race">
          {lanes.map(([name, share]) => (
            <label>
              {name} <progress value={share} />
            </label>
          ))}
        </div>
      ) : null}
      <p role="status">{status === race?.text ? null : status || null}</p>
    </div>
  );
}

export function Tools({ tools, openMenu }: { tools: Action[]; openMenu: () => void }) {
  const act = useContext(Act);
  return (
    <nav id="tools" aria-label={_("Tools")}>
      {tools.map((tool) =>
        tool.name === "mark-mode" ? (
          byTouch && <ModeSwitch key={tool.name} {...tool} />
        ) : (
          <button
            key={tool.name}
            name={tool.name}
            title={withKey(tool.about, tool)}
            aria-disabled={!tool.enabled}
            aria-pressed={tool.checked ?? undefined}
            onClick={() => tool.enabled && act(tool.name)}
          >
            <Icon name={tool.name} />
            {words(tool.label)}
          </button>
        ),
      )}
      <button name="menu" aria-haspopup="dialog" onClick={openMenu}>
        <Icon name="menu" />
        {_("Menu")}
      </button>
    </nav>
  );
}

function ModeSwitch({ name, label, checked }: Action) {
  const act = useContext(Act);
  return (
    <button
      name={name}
      role="switch"
      aria-label={label}
      aria-checked={checked === true}
      onClick={() => act(name)}
    >
      <span>
        <Icon name="dig" />
        {/* Translators: A verb, on the switch that makes a tap open or flag. */ _("Open")}
      </span>
      <span>
        <Icon name="flag" />
        {label}
      </span>
    </button>
  );
}

const cursorActions = () => ({
  up: _("Cursor up"),
  down: _("Cursor down"),
  left: _("Cursor left"),
  right: _("Cursor right"),
  "next-frontier": _("Next cell by a number"),
  probe: _("Open at the cursor"),
  mark: _("Flag at the cursor"),
});

/** For a screen reader: the patch under the cursor, and on a phone, buttons in place of keys. */
export function Narrator({ spoken }: { spoken: string }) {
  const act = useContext(Act);
  return (
    <div class="spoken">
      <p id="patch" role="status">
        {spoken}
      </p>
      {byTouch &&
        Object.entries(cursorActions()).map(([name, label]) => (
          <button tabIndex={-1} onClick={() => act(name)}>
            {label}
          </button>
        ))}
    </div>
  );
}
