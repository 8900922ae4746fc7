import { en } from "./words/en.js";
import { ko } from "./words/ko.js";

/** @type {"en" | "ko"} */
export let language = "en";
export let words = en;

/** @param {string} tag such as `ko-KR` */
function speak(tag) {
  language = tag.startsWith("ko") ? "ko" : "en";
  words = language === "ko" ? ko : en;
  document.documentElement.lang = language;
}

export function switchLanguage() {
  speak(language === "ko" ? "en" : "ko");
  localStorage.setItem("language", language);
}

speak(localStorage.getItem("language") ?? navigator.language);
