// Makes one element's contents like another's, in place, so that focus, scrolling and open menus survive.

/** A control for which `isHeld` is true keeps its value. */
export function morph(old, fresh, isHeld = () => false) {
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const twin = twinOf(child, next);
    if (!twin) {
      old.insertBefore(child, next);
      continue;
    }
    removeUntil(next, twin);
    update(twin, child, isHeld);
    next = twin.nextSibling;
  }
  removeUntil(next, null);
}

function twinOf(child, from) {
  for (let node = from; node; node = node.nextSibling) {
    if (node.nodeName === child.nodeName && node.id === child.id) return node;
    if (!child.id) return null;
  }
  return null;
}

function removeUntil(node, end) {
  while (node !== end) {
    const after = node.nextSibling;
    node.remove();
    node = after;
  }
}

function update(old, fresh, isHeld) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if ("own" in old.dataset || old.matches("noscript")) return;
  const { value, checked } = old.matches("input, textarea, select") && isHeld(old, fresh) ? old : fresh;
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morph(old, fresh, isHeld);
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = checked;
  else if (old.matches("input:not([type=file]), textarea, select") && old.value !== value) old.value = value;
}
