/** Makes an element. Text stays text, and nothing here needs a page's leave to write HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Writes only what differs, since every write has the page laid out again. */
export function assign<Target extends object>(target: Target, values: Partial<Target>): void {
  for (const key in values) {
    if (target[key] !== values[key]) Object.assign(target, { [key]: values[key] });
  }
}

const MAX_DIGITS = 12;
const grouped = new Intl.NumberFormat("en");

/** "1,103", or for a count too long to take in, "1.09e12". */
export function countOf(count: bigint): string {
  const digits = String(count);
  if (digits.length <= MAX_DIGITS) return grouped.format(count);
  return `${digits.slice(0, 1)}.${digits.slice(1, 3)}e${digits.length - 1}`;
}
