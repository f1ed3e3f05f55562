// What every other script uses: the cards, the phrases, and a few ways to handle the page.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const copyOf = (id) => byId(id).content.cloneNode(true);
const data = JSON.parse(byId("data").textContent);
const tileOf = (card) => document.querySelector(`[data-code="${card.code}"]`);
const cardOf = (code) => data.cards.find((card) => card.code.toUpperCase() === code.toUpperCase());

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

// A phrase that a template has set out with parts.html.
function say(key, values = {}) {
  const name = "count" in values ? `${key}-${values.count}` : key;
  return fill(document.querySelector(`[data-phrase="${name}"]`).textContent, values);
}

// The second half of a double tap must not land on whatever the first has put under the finger.
// The board is exempt, since tapping a digit twice is how it goes up by two.
let lastTap = null;
addEventListener(
  "click",
  (event) => {
    if (!event.detail) return; // a key, not a finger
    const near = lastTap && Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < 24;
    if (near && event.timeStamp - lastTap.timeStamp < 400) {
      event.preventDefault();
      event.stopPropagation();
    } else lastTap = event.target.closest("#board, #undo") ? null : event;
  },
  true,
);

// Calls `move(across, down)` while `handle` is dragged, and `drop(event, across)` at the end. A tap stays a click.
function draggable(handle, move, drop) {
  let from = null;
  let dragged = false;
  let sideways = false;
  handle.addEventListener("pointerdown", (event) => {
    if (byId("controls").disabled || event.button) return;
    [from, dragged] = [event, false];
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (event.pointerId !== from?.pointerId) return;
    const [across, down] = [event.clientX - from.clientX, event.clientY - from.clientY];
    dragged ||= Math.hypot(across, down) > 8;
    sideways = dragged && Math.abs(across) > Math.abs(down);
    handle.classList.toggle("dragged", dragged);
    if (dragged) move(across, down);
  });
  // Left to Chromium, a quick slide becomes a fling, and the next tap only stops that.
  handle.addEventListener("touchmove", (event) => sideways && event.cancelable && event.preventDefault());
  handle.addEventListener("pointerup", (event) => {
    if (from && dragged) drop(event, event.clientX - from.clientX);
  });
  handle.addEventListener("lostpointercapture", () => {
    from = null;
    handle.classList.remove("dragged");
    move(0, 0);
  });
  handle.addEventListener("click", (event) => dragged && event.detail && event.stopImmediatePropagation());
}
