// The parts of `index.html`.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page lacks ${selector}`);
  return found;
}

export const stage = find("#stage", HTMLElement);
export const canvas = find("canvas", HTMLCanvasElement);
export const controls = find("#controls", HTMLElement);
export const splash = find("#splash", HTMLElement);
