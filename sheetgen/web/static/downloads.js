// Shows how far a download has come, and saves its file when it is done.

import { morph } from "./morph.js";

const status = document.querySelector("#desk #status");
let followed;

/** Shows an error in words, or an element's contents. With neither, it clears what is finished. */
export function report(what) {
  if (what instanceof Element) morph(status, what);
  else if (what) status.replaceChildren(Object.assign(document.createElement("p"), { className: "problem error", textContent: what }));
  else if (!status.querySelector("#working")) status.replaceChildren();
  if (what && !followed) status.scrollIntoView({ block: "nearest" });
}

export async function follow(address) {
  followed = address;
  while (followed === address) {
    const text = await fetch(address).then((response) => response.text(), () => null);
    if (followed !== address) return;
    const fresh = text && new DOMParser().parseFromString(text, "text/html").querySelector("#status");
    if (!fresh?.matches("[data-working]")) followed = undefined;
    report(fresh || "sheetgen is not answering. Start it again, and ask for the download once more.");
  }
  status.querySelector("a[download]")?.click();
}

status?.addEventListener("click", ({ target }) => {
  if (target.matches("[data-stop]")) fetch(target.formAction, { method: "POST" });
});
