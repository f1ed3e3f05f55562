// Puts the parts of prompts.html in place, and asks before anything is wiped.
"use strict";

// A project's own screens.html may lack any of these places.
(byId("earlier")?.parentElement ?? byId("data")).insertAdjacentHTML("afterend", data.prompts);
byId("warnings")?.append(byId("edition-news"));
byId("again")?.after(byId("new-group"));

function askFirst(question, yes, action) {
  byId("ask-question").textContent = question;
  byId("ask-yes").textContent = yes;
  byId("ask-yes").onclick = () => {
    byId("ask-first").close(); // first, so that the action can move the focus
    action();
  };
  byId("ask-first").showModal();
}

// A question belongs to the screen that asked it.
addEventListener("hashchange", () => byId("ask-first").close());
