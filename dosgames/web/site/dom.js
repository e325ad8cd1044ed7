// Small helpers for building the page.

/** @template {HTMLElement} [T=HTMLElement] @param {string} id */
export const part = (id) => /** @type {T} */ (document.getElementById(id));

/**
 * Make an element. Strings among its children are only ever text, since they may come from files.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** An unchanged text is left alone, or a screen reader might say it again.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Give a parent one child for each value. Children that are there already are used again, so that
 * the focus, a finger and a screen reader all keep their places.
 * @template Value @template {HTMLElement} Child
 * @param {Element} parent @param {Value[]} values @param {() => Child} create
 * @param {(child: Child, value: Value, number: number) => void} update
 */
export function fill(parent, values, create, update) {
  while (parent.children.length > values.length) parent.lastElementChild?.remove();
  values.forEach((value, number) => {
    const child = parent.children[number] ?? parent.appendChild(create());
    update(/** @type {Child} */ (child), value, number);
  });
}

/** Give the nearest element around an event's target that fits a selector.
 * @param {EventTarget | null} target @param {string} selector @returns {HTMLElement | null} */
export const around = (target, selector) =>
  target instanceof Element ? target.closest(selector) : null;
