// Sends each edit as it is made, in order, and shows the answer without leaving the page. The server does the thinking.

import { follow, report } from "./downloads.js";
import { watchDrops } from "./dropping.js";
import { morph } from "./morph.js";

const PAUSE_IN_TYPING = 250;
const NOTICES = ".problem.error, .problem.rule, .problems .fine, .news[id], [data-news]";
const form = document.querySelector("#desk");
/** Controls that were changed, each with the name that it had then. A reroll may rename it meanwhile. */
const unsent = new Map();
/** Edits that are on their way, and those that found nobody listening. */
const underway = new Set();
let undelivered = [];
let queue = Promise.resolve();
let timer;

const isView = (control) => control.name.startsWith("view.");
const isText = (control) => control.matches("textarea, input:not([type])");
const valueOf = (control) => (control.type === "checkbox" && !control.checked ? "" : control.value);

function takeUnsent() {
  const edits = [...unsent].map(([control, name]) => ({ control, name, value: valueOf(control) }));
  unsent.clear();
  return edits;
}

function bodyOf(edits, action) {
  const body = new FormData();
  for (const [name, value] of new FormData(form)) if (name === "version" || name.startsWith("view.")) body.set(name, value);
  // What was refused is still on screen, and so still counts.
  for (const control of action === "undo" ? [] : form.querySelectorAll("[aria-invalid]")) body.set(control.name, control.value);
  for (const { name, value } of edits) body.set(name, value);
  if (action) body.set("do", action);
  return body;
}

function send({ action, files, isPressed = false } = {}) {
  clearTimeout(timer);
  const edits = takeUnsent();
  const request = { edits };
  underway.add(request);
  form.setAttribute("aria-busy", "true");
  queue = queue.then(async () => {
    const all = [...undelivered, ...edits];
    const body = bodyOf(all, action);
    for (const file of files?.chosen ?? []) body.append(files.name, file);
    const response = await fetch(form.getAttribute("action"), { method: "POST", body }).catch(() => null);
    const text = await response?.text().catch(() => null);
    underway.delete(request);
    undelivered = text ? [] : all;
    if (text) show(response, new DOMParser().parseFromString(text, "text/html"), isPressed);
    else report("sheetgen is not answering. Start it again, and go on: what you typed is still here.");
    if (!underway.size && !unsent.size) form.removeAttribute("aria-busy");
  });
}

function show(response, page, isPressed) {
  const job = page.querySelector(".notice [data-job]");
  // The page catches up when the job ends, since a pack saves its characters.
  if (job) return void follow(job.dataset.job).then(send);
  if (response.redirected) return location.assign(response.url);
  const fresh = page.querySelector("#desk");
  if (!fresh) return report(page.querySelector("#status") ?? "That was more than sheetgen can take at once.");
  const known = new Set([...form.querySelectorAll(NOTICES)].map((notice) => notice.textContent));
  const held = new Set([...unsent.keys(), ...[...underway].flatMap(({ edits }) => edits.map(({ control }) => control))]);
  const heldGroups = new Set([...held].filter(({ type }) => type === "radio").map(({ name }) => name));
  const isBeingTyped = (control) => control === document.activeElement && isText(control) && !isPressed;
  morph(form, fresh, (old, next) => held.has(old) || heldGroups.has(old.name) || (isBeingTyped(old) && staysAsTyped(old, next)));
  form.setAttribute("action", fresh.getAttribute("action"));
  document.title = page.title;
  const notices = [...form.querySelectorAll(NOTICES)];
  const refusal = isPressed && notices.find((notice) => notice.matches(".error"));
  reveal(notices.find((notice) => !known.has(notice.textContent)) ?? refusal, isPressed);
}

// The server trims and tidies text, which must not happen under someone's fingers.
function staysAsTyped(old, next) {
  return !("lazy" in old.dataset) || old.name === next.name && old.defaultValue === next.defaultValue;
}

function reveal(notice, isPressed = true) {
  if (!notice) return;
  for (let menu = notice.closest("details"); menu; menu = menu.parentElement.closest("details")) menu.open = true;
  notice.scrollIntoView({ block: "nearest" });
  if (!isPressed && isText(document.activeElement)) document.activeElement.scrollIntoView({ block: "nearest" });
}

function sendFiles(input, chosen) {
  const files = { name: input.name, chosen: [...chosen] };
  const { mostBytes, tooLarge } = form.elements.shown.dataset;
  input.value = "";
  report();
  if (files.chosen.reduce((sum, { size }) => sum + size, 0) > mostBytes) report(tooLarge);
  else send({ files, isPressed: true });
}

function onInput({ target, inputType }) {
  if (target.type === "file") return sendFiles(target, target.files);
  if (!unsent.has(target)) unsent.set(target, target.name);
  if (isView(target) && isText(target)) return;
  report();
  const portrait = target.closest(".member")?.querySelector("[name='view.show']");
  if (portrait) portrait.checked = true;
  if (target.name !== "view.page" && target.type === "radio") for (const pager of form.querySelectorAll(".pager select")) pager.selectedIndex = 0;
  clearTimeout(timer);
  if (!inputType || inputType === "insertReplacementText") return send();
  // Half a number, or half a word from a list, is not yet a mistake. Those wait until they are left.
  if ("lazy" in target.dataset) return;
  form.setAttribute("aria-busy", "true");
  timer = setTimeout(send, PAUSE_IN_TYPING);
}

function onLeave({ target }) {
  const isStale = isText(target) && !isView(target) && !underway.size && target.value !== target.defaultValue;
  if (unsent.has(target) ? !isView(target) : isStale) send();
}

function onSubmit(event) {
  event.preventDefault();
  event.submitter?.closest(".menu")?.removeAttribute("open");
  report();
  send({ action: event.submitter?.name ? event.submitter.value : undefined, isPressed: true });
}

function onClick(event) {
  const { target } = event;
  if (event.detail > 1 && target.closest("[data-once]")) event.preventDefault();
  for (const menu of form.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);
  // The next page must find every edit saved.
  const link = target.closest("a[href^='/']:not([download], [target])");
  if (!link || !(unsent.size || underway.size) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (unsent.size) send();
  queue.then(() => location.assign(link.href));
}

function onKey({ key }) {
  const menu = key === "Escape" && form.querySelector(".menu[open]");
  if (!menu) return;
  menu.open = false;
  menu.querySelector("summary").focus();
}

function onPageHide() {
  const edits = [...[...underway].slice(1).flatMap((request) => request.edits), ...takeUnsent()];
  if (edits.length) navigator.sendBeacon(form.getAttribute("action"), bodyOf(edits));
}

if (form) {
  history.replaceState(null, "", form.getAttribute("action"));
  form.addEventListener("input", onInput);
  form.addEventListener("focusout", onLeave);
  form.addEventListener("submit", onSubmit);
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  addEventListener("pagehide", onPageHide);
  // The Back button may bring a page from the browser's cache.
  const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  addEventListener("pageshow", ({ persisted }) => (persisted || cameBack) && send({ isPressed: true }));
  watchDrops(form, sendFiles);
  reveal(form.querySelector(".problem.error"));
  const running = form.querySelector("#status")?.dataset.job;
  if (running) follow(running).then(send);
}
