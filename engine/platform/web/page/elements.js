// The parts of index.html.

/**
 * @template {Element} Type
 * @param {string} selector
 * @param {new () => Type} type
 */
function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`index.html has no ${selector}`);
  return found;
}

export const room = find("#room", HTMLElement);
export const canvas = find("#canvas", HTMLCanvasElement);
export const typing = find("#typing", HTMLInputElement);
export const cover = find("#cover", HTMLElement);
export const message = find("#message", HTMLElement);
export const cause = find("#cause", HTMLElement);
export const progress = find("#progress", HTMLProgressElement);
export const again = find("#again", HTMLButtonElement);
export const themeColour = find("meta[name=theme-color]", HTMLMetaElement);
