const PHRASE = /\((?:[^(),\s]{1,8}, ){1,3}[^(),\s]{1,8}\)|\b[a-z] = /gi;

/** Text in which a tuple such as (1, 2, 3), or a name and its value such as u = 1, stays on one line. */
export function Unbroken({ text }: { text: string }) {
  return text.replace(PHRASE, (phrase) => phrase.replaceAll(' ', '\u00a0'));
}
