import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../language";
import { Icon } from "./icons";

interface Props {
  class: string;
  title: string;
  /** Called for Escape, a phone's Back, the cross, and a click outside. */
  close: () => void;
  children: ComponentChildren;
}

export function Modal({ class: kind, title, close, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      document.getElementById("board")?.focus({ preventScroll: true });
    };
  }, []);

  function onCancel(event: Event): void {
    if (event.target !== dialog.current) return; // A file chooser's cancel comes here too.
    event.preventDefault();
    close();
  }

  return (
    <dialog
      ref={dialog}
      class={kind}
      aria-label={title}
      onCancel={onCancel}
      onMouseDown={(event) => event.target === dialog.current && close()}
    >
      <div>
        <header>
          <h2 tabIndex={-1} autofocus>
            {title}
          </h2>
          <button type="button" tabIndex={-1} aria-label={_("Close")} onClick={close}>
            <Icon name="close" />
          </button>
        </header>
        {children}
      </div>
    </dialog>
  );
}
