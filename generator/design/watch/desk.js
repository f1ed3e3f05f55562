// The server draws the whole page from its address. This asks for each new version, and morphs into it.
"use strict";

const byId = (id) => document.getElementById(id);
let following = new AbortController();

function show(text) {
  const page = new DOMParser().parseFromString(text, "text/html");
  document.title = page.title;
  morph(byId("desk"), page.getElementById("desk"));
  enlarge();
}

// Elements that stay are changed in place, so that they keep their focus and scroll position.
function morph(old, fresh) {
  keepPicture(old, fresh);
  const value = fresh.value;
  if (!old.isEqualNode(fresh)) {
    for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const each of fresh.attributes) if (old.getAttribute(each.name) !== each.value) old.setAttribute(each.name, each.value);
    morphChildren(old, fresh);
  }
  if (old.matches("select, input:not(:focus)") && old.value !== value) old.value = value;
}

function morphChildren(old, fresh) {
  const spare = new Set(old.childNodes);
  const pairs = [...fresh.childNodes].map((node) => {
    const kept = [...spare].find((each) => each.tagName && each.tagName === node.tagName && each.id === node.id);
    spare.delete(kept);
    return [kept, node];
  });
  for (const node of spare) {
    node.close?.(); // a dialog gives the focus back
    node.remove();
  }
  let next = old.firstChild;
  for (const [kept, node] of pairs) {
    if (kept) morph(kept, node);
    if (kept && kept === next) next = next.nextSibling;
    else old.insertBefore(kept ?? node, next);
  }
}

// A picture in or near the window stays until the new one has arrived. The others load when they are reached.
function keepPicture(old, fresh) {
  if (old.tagName !== "IMG") return;
  const source = (old.wanted = fresh.getAttribute("src"));
  const near = Math.abs(old.getBoundingClientRect().top) < 3 * innerHeight;
  if (source === old.getAttribute("src") || !old.naturalWidth || !near) return;
  fresh.setAttribute("src", old.getAttribute("src"));
  const onload = () => old.wanted === source && old.setAttribute("src", source);
  Object.assign(new Image(), { onload, onerror: onload, src: source });
}

// It goes by the address, so that it closes even when there is no server to ask.
function enlarge() {
  const [dialog, wanted] = [byId("zoom"), new URLSearchParams(location.search).has("zoom")];
  if (!dialog || (wanted && dialog.matches(":modal"))) return;
  dialog.close();
  if (wanted) dialog.showModal();
  else dialog.remove();
}

// The server answers as soon as it has a version other than the one named.
async function follow(version, arrived) {
  enlarge();
  following.abort();
  const { signal } = (following = new AbortController());
  while (!signal.aborted) {
    const query = new URLSearchParams(location.search);
    query.set("after", version);
    const text = await fetch(`/?${query}`, { signal }).then((response) => response.text()).catch(() => null);
    if (signal.aborted) return;
    if (text) {
      show(text);
      arrived?.();
      [version, arrived] = [byId("desk").dataset.version, null];
    } else {
      byId("status").textContent = "revel watch has stopped. Start it to go on.";
      byId("status").className = "error";
      version = 0;
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

function go(address, remember) {
  const [query, id] = address.split("#");
  history[remember ? "pushState" : "replaceState"](null, "", query);
  follow(0, () => {
    const target = id && byId(id);
    if (target?.popover) target.showPopover();
    else target?.scrollIntoView({ block: "nearest" });
  });
}

document.addEventListener("click", async (event) => {
  const target = event.target.closest("a[href^='?'], [data-go], [data-copy]");
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!target.dataset.copy) return go(target.dataset.go ?? target.getAttribute("href"), !target.dataset.go);
  await navigator.clipboard.writeText(target.dataset.copy);
  target.textContent = "Copied";
});

document.addEventListener("input", ({ target }) => {
  const query = new URLSearchParams(location.search);
  query.set(target.name, target.value);
  go(`?${query}`);
});

// The buttons of an enlarged page are named after their keys.
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.metaKey || !byId("zoom")?.contains(byId(event.key))) return;
  event.preventDefault();
  byId(event.key).click();
});

addEventListener("popstate", () => follow(0));
follow(byId("desk").dataset.version);
