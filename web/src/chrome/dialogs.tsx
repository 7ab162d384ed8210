// The game's messages and questions.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { upload } from "../files";
import type { Game } from "../game";
import { _ } from "../language";
import { FILES } from "../messages";
import type * as view from "../view";
import { Act, ButtonRow } from "./buttons";
import { Modal } from "./modal";

interface Props {
  dialog: view.Dialog;
  game: Game;
}

export function Dialog({ dialog, game }: Props) {
  const answer = (reply: string | null) => game.send("answer", dialog.number, reply);
  const cancel = () => answer(null);
  const asking = { title: dialog.title, cancel };
  switch (dialog.kind) {
    case "open":
    case "folder":
      return <Opening dialog={dialog} game={game} />;
    case "save":
      return (
        <Asking {...asking} verb={_("Save")} submit={(form) => answer(pathFrom(form))}>
          <Saving {...dialog} />
        </Asking>
      );
    case "text":
    case "paste":
      return (
        <Asking {...asking} verb={_("OK")} submit={(form) => answer(form.get("text") as string)}>
          <label class="labelled tall">
            {dialog.text}
            <Focused as={dialog.kind === "paste" ? "textarea" : "input"} value={dialog.value} />
          </label>
        </Asking>
      );
    case "choice":
      return (
        <Modal class="message" title={dialog.title} close={cancel}>
          <p class="body">{dialog.text}</p>
          <footer>
            <Act.Provider value={answer}>
              <ButtonRow actions={dialog.actions} leader={dialog.actions[0]?.name} />
            </Act.Provider>
          </footer>
        </Modal>
      );
    default:
      return <Message title={dialog.title} text={dialog.text} close={cancel} />;
  }
}

/** A tab parts a term from its meaning, and a term with no meaning is a heading. */
export function Message({
  title,
  text,
  close,
}: {
  title: string;
  text: string;
  close: () => void;
}) {
  const lines = text.replaceAll(FILES, "").split("\n").filter(Boolean);
  const isHelp = text.includes("\t");
  return (
    <Modal class={isHelp ? "page" : "message"} title={title} close={close}>
      <div class="body" role="alert">
        {lines.map((line) => {
          const [term, meaning] = line.split("\t");
          if (meaning === "") return <h3>{term}</h3>;
          return meaning ? (
            <p class="term">
              <b>{term}</b> {meaning}
            </p>
          ) : (
            <p>{line}</p>
          );
        })}
      </div>
      <footer class="row">
        <button class="leader" onClick={close}>
          {_("OK")}
        </button>
      </footer>
    </Modal>
  );
}

/** For where the browser lets the page copy only in answer to a tap, or not at all. */
export function Copying({ text, close }: { text: string; close: () => void }) {
  function copy(): void {
    document.querySelector<HTMLTextAreaElement>("dialog textarea")?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else works without HTTPS.
    if (document.execCommand("copy")) close();
  }

  return (
    <Asking title={_("Copy this")} verb={_("Copy")} submit={copy} cancel={close}>
      <Focused as="textarea" value={text} />
    </Asking>
  );
}

interface AskingProps {
  title: string;
  verb: string;
  submit: (form: FormData) => void;
  cancel: () => void;
  children: ComponentChildren;
}

function Asking({ title, verb, submit, cancel, children }: AskingProps) {
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    submit(new FormData(event.currentTarget as HTMLFormElement));
  }

  return (
    <Modal class="message" title={title} close={cancel}>
      <form onSubmit={onSubmit}>
        <div class="body">{children}</div>
        <footer class="row">
          <button class="leader">{verb}</button>
          <button type="button" onClick={cancel}>
            {_("Cancel")}
          </button>
        </footer>
      </form>
    </Modal>
  );
}

function Focused({ as: Tag, value }: { as: "input" | "textarea"; value: string }) {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // After the dialog has opened, which takes the focus.
    queueMicrotask(() => {
      box.current?.focus();
      box.current?.select();
    });
  }, []);
  return (
    <Tag
      ref={box}
      name="text"
      defaultValue={value}
      required
      spellcheck={false}
      autocomplete="off"
    />
  );
}

function Saving({ value, filters }: view.Dialog) {
  return (
    <>
      <label class="labelled">
        <b>{_("Name")}</b>
        <Focused as="input" value={value.replace(/^.*\//, "").replace(/\.\w+$/, "")} />
      </label>
      <label class="labelled" style={filters.length > 1 ? undefined : { display: "none" }}>
        <b>{_("Kind")}</b>
        <select name="kind">
          {filters.map(([title, [extension]]) => (
            <option value={extension}>{title}</option>
          ))}
        </select>
      </label>
    </>
  );
}

function pathFrom(form: FormData): string {
  const [name, ending] = [form.get("text") as string, `.${form.get("kind") as string}`];
  return FILES + name.replace(/[/\\]/g, "-") + (name.endsWith(ending) ? "" : ending);
}

function Opening({ dialog, game }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState("");
  const choose = () => chooser.current?.click();
  const cancel = () => game.send("answer", dialog.number, null);
  const isSeveral = dialog.kind === "folder";
  const isPicture = dialog.filters[0]?.[1][0] === "png"; // A phone then offers its gallery.

  function onChange(): void {
    const files = [...(chooser.current?.files ?? [])];
    if (files.length) setRefusal(upload(game, files, (path) => ["answer", dialog.number, path]));
  }

  return (
    <Asking
      title={dialog.title}
      verb={isSeveral ? _("Choose files") : isPicture ? _("Choose a picture") : _("Choose a file")}
      submit={choose}
      cancel={cancel}
    >
      <p role="alert">{refusal || dialog.text}</p>
      <input
        ref={chooser}
        type="file"
        hidden
        accept={isPicture ? "image/*" : undefined}
        multiple={isSeveral}
        onChange={onChange}
      />
    </Asking>
  );
}
