// The page's own few texts, from the game's catalogue. All the others come translated in the View.

import { languages } from "./tables";

let messages: Record<string, string> = {};

/** The first of the browser's languages that the game speaks. */
export function browserLanguage(): string {
  const codes = navigator.languages.map((locale) => locale.replace(/-.*/, "").toLowerCase());
  return codes.find((code) => code in languages) ?? "en";
}

export function setLanguage(code: string): void {
  messages = languages[code]?.messages ?? {};
  document.documentElement.lang = code in languages ? code : "en";
}

/** Translate a message, and fill in its named fields. */
export function _(text: string, fields: Record<string, string | number> = {}): string {
  return (messages[text] ?? text).replace(
    /\{(\w+)\}/g,
    (_field, name: string) => `${fields[name]}`,
  );
}
