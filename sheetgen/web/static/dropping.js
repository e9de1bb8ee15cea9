// Takes files that are dragged onto the page: for the control that they land on, or else for the first.

export function watchDrops(form, take) {
  function onDrag(event) {
    const zone = event.target.closest?.("[data-drop]") ?? form.querySelector("[data-drop]");
    if (!zone || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    for (const each of form.querySelectorAll("[data-drop]")) {
      each.classList.toggle("dragging", each === zone && event.type === "dragover");
    }
    if (event.type === "drop") take(zone.querySelector("[type=file]"), event.dataTransfer.files);
  }
  for (const type of ["dragover", "dragleave", "drop"]) document.addEventListener(type, onDrag);
}
