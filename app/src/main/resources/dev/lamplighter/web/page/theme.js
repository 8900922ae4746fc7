/** Fires `change` when canvases must be painted afresh. */
export const theme = new EventTarget();

const system = matchMedia("(prefers-color-scheme: dark)");
/** @type {Map<string, string>} */
const resolved = new Map();

export function isDark() {
  return document.documentElement.dataset.theme === "dark";
}

export function switchTheme() {
  localStorage.setItem("theme", isDark() ? "light" : "dark");
  apply();
}

/**
 * The present value of a colour in base.css, in a form that a canvas takes.
 * @param {string} name without its dashes
 */
export function colour(name) {
  let value = resolved.get(name);
  if (!value) {
    const swatch = document.documentElement.appendChild(document.createElement("i"));
    swatch.style.color = `var(--${name})`;
    value = getComputedStyle(swatch).color;
    swatch.remove();
    resolved.set(name, value);
  }
  return value;
}

function apply() {
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? (system.matches ? "dark" : "light");
  resolved.clear();
  theme.dispatchEvent(new Event("change"));
}

system.addEventListener("change", apply);
apply();
