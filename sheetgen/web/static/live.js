// Sends the form as it changes, and shows the answer without leaving the page. The server does all the thinking.

import { morph } from "./morph.js";

const PAUSE_IN_TYPING = 200;
const form = document.querySelector("#desk");
const status = document.querySelector("#status");
let edits = 0;
let downloads = 0;
let timer;
let acting = Promise.resolve();

function values(button) {
  const entries = [...new FormData(form, button)].filter(([, value]) => typeof value === "string" && value);
  return new URLSearchParams(entries);
}

function address(button) {
  return `${form.getAttribute("action")}?${values(button)}`;
}

async function load(url, options) {
  try {
    const response = await fetch(url, options);
    return { url: response.url, page: new DOMParser().parseFromString(await response.text(), "text/html") };
  } catch {
    const page = document.implementation.createHTMLDocument();
    page.body.innerHTML = `<div id="status"><p class="problem error"><b>Error</b> sheetgen is not answering.
      Start it again with “sheetgen serve”. What you typed is still here.</p></div>`;
    return { url, page };
  }
}

function report(page) {
  const fresh = page.querySelector("#status");
  if (fresh) morph(status, fresh);
  else status.textContent = "That was more than sheetgen can take at once.";
}

// Gives back the page that came, if it came too late to be shown.
async function refresh(url, { remember = false, options } = {}) {
  clearTimeout(timer);
  const edit = ++edits;
  form.setAttribute("aria-busy", "true");
  const answer = await load(url, options);
  // An answer to an earlier state of the form would undo what was typed since.
  if (edit !== edits) return answer.page;
  form.removeAttribute("aria-busy");
  const fresh = answer.page.querySelector("#desk");
  if (!fresh) return report(answer.page);
  morph(form, fresh);
  history[remember ? "pushState" : "replaceState"](null, "", answer.url);
}

function edited(delay) {
  edits++;
  clearTimeout(timer);
  if (!status.querySelector("#working")) status.replaceChildren();
  history.replaceState(null, "", address());
  form.removeAttribute("aria-busy");
  if (delay === undefined) return;
  form.setAttribute("aria-busy", "true");
  timer = setTimeout(() => refresh(address()), delay);
}

async function download(button) {
  const mine = ++downloads;
  button.closest("details")?.removeAttribute("open");
  // A reroll or an upload that is under way belongs in the download.
  await acting;
  let answer = await load(button.formAction, { method: "POST", body: values(button) });
  for (let polls = 0; mine === downloads; polls++) {
    const working = answer.page.querySelector("[data-working]");
    report(answer.page);
    if (!polls || !working) status.scrollIntoView({ block: "nearest" });
    if (!working) return status.querySelector("a[download]")?.click();
    answer = await load(answer.url);
  }
}

function upload(input, chosen) {
  const files = [...chosen];
  status.replaceChildren();
  form.setAttribute("aria-busy", "true");
  acting = acting.then(async () => {
    const body = new FormData();
    for (const [name, value] of values()) body.append(name, value);
    for (const file of files) body.append(input.name, file);
    const late = await refresh(input.dataset.to, { remember: true, options: { method: "POST", body } });
    // Typing went on meanwhile, so only the file's key is taken from the answer.
    const key = late?.getElementById(`kept-${input.dataset.field}`);
    if (!key) return;
    document.getElementById(key.id)?.remove();
    input.after(key);
    await refresh(address());
  });
}

function onInput({ target, inputType }) {
  if (target.type === "file") return upload(target, target.files);
  if (target.dataset.ticks) form.elements[target.dataset.ticks].checked = true;
  const shown = target.closest(".member")?.querySelector("[name=show]");
  if (shown) shown.checked = true;
  if (["show", "what"].includes(target.name) && form.elements.page) form.elements.page.selectedIndex = 0;
  const typing = inputType && inputType !== "insertReplacementText";
  // Half a word from a list is not yet a mistake, so those fields wait until they are left.
  edited(!typing ? 0 : "lazy" in target.dataset ? undefined : PAUSE_IN_TYPING);
}

function onSubmit(event) {
  event.preventDefault();
  const button = event.submitter;
  if (button?.formMethod === "post") return download(button);
  edited();
  // A second click must build on what the first one brought.
  acting = acting.then(async () => {
    await refresh(address(button), { remember: Boolean(button?.name) });
    if (button?.dataset.then) document.getElementById(button.dataset.then)?.focus();
  });
}

function onClick({ target }) {
  if (target.matches("[data-stop]")) fetch(target.formAction, { method: "POST" });
  for (const menu of form.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);
}

function onKey({ key }) {
  const menu = key === "Escape" && form.querySelector(".menu[open]");
  if (!menu) return;
  menu.open = false;
  menu.querySelector("summary").focus();
}

// The input that names the dragged file's type, or else the page's first that takes other files than pictures.
function inputFor({ items }) {
  const inputs = [...form.querySelectorAll("[type=file]")];
  const named = inputs.find(({ accept }) => accept.split(",").includes(items[0]?.type || null));
  return named ?? inputs.find(({ accept }) => !accept.includes("image/"));
}

function onDrag(event) {
  const input = inputFor(event.dataTransfer);
  if (!input || !event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  form.classList.toggle("dragging", event.type === "dragover");
  if (event.type === "drop") upload(input, event.dataTransfer.files);
}

if (form) {
  form.addEventListener("input", onInput);
  form.addEventListener("change", ({ target }) => "lazy" in target.dataset && edited(PAUSE_IN_TYPING));
  form.addEventListener("submit", onSubmit);
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  for (const type of ["dragover", "dragleave", "drop"]) document.addEventListener(type, onDrag);
  addEventListener("popstate", () => location.hash || refresh(location.href));
}
