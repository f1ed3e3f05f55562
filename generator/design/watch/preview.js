// Asks for the next version of the page, which the server sends as soon as there is one.
"use strict";

// Covered pages are not even fetched until they are asked for.
function uncover() {
  for (const image of document.querySelectorAll("details[open] img[data-src]")) image.src = image.dataset.src;
}

function update(page) {
  const [old, main] = [document.querySelector("main"), page.querySelector("main")];
  const [status, news] = [document, page].map((each) => each.getElementById("status"));
  status.textContent = news.textContent;
  status.className = news.className;
  document.title = page.title;
  if (main.dataset.version === old.dataset.version) return;
  for (const open of old.querySelectorAll("details[open]")) page.getElementById(open.id)?.setAttribute("open", "");
  old.replaceWith(main);
  uncover();
}

async function follow() {
  let version = document.querySelector("main").dataset.version;
  for (;;) {
    try {
      const response = await fetch(`/?after=${version}`);
      update(new DOMParser().parseFromString(await response.text(), "text/html"));
      version = document.querySelector("main").dataset.version;
    } catch {
      const status = document.getElementById("status");
      status.textContent = "revel watch has stopped. This page will follow it again when it starts.";
      status.className = "error";
      version = document.querySelector("main").dataset.version = 0;
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

document.addEventListener("toggle", uncover, true);
follow();
