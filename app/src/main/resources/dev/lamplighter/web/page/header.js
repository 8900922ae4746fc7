/** @import { Host } from "./opening.js" */
import { h } from "./dom.js";
import { openFiles } from "./opening.js";
import { isDark, switchTheme } from "./theme.js";
import { button, iconButton, relabel } from "./ui/controls.js";
import { notices } from "./ui/notices.js";
import { language, words } from "./words.js";

/**
 * @param {string} title
 * @param {Host} host
 * @param {() => void} translate
 */
export function header(title, host, translate) {
  const picker = h("input", {
    type: "file",
    id: "picker",
    multiple: true,
    hidden: true,
    onchange: () => {
      openFiles([...(picker.files ?? [])], host);
      picker.value = "";
    },
  });
  const dress = () => relabel(shade, isDark() ? "sun" : "moon", isDark() ? words.light : words.dark);
  const shade = iconButton("moon", "", () => {
    switchTheme();
    dress();
  });
  const other = button(language === "ko" ? "English" : "한국어", translate, { style: "quiet" });
  other.id = "language";
  other.lang = language === "ko" ? "en" : "ko";
  dress();
  return h(
    "header",
    { class: "top" },
    h("a", { class: "brand", href: "#start" }, h("img", { src: "/logo.svg", alt: "" }), "Lamplighter"),
    h("span", { class: "title" }, title),
    notices,
    h("a", { class: "button quiet", href: "#start" }, words.examples),
    button(words.open, () => picker.click(), { icon: "open", style: "quiet" }),
    picker,
    other,
    shade,
  );
}
