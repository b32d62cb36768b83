// Live updates. Every page works without them.
//
// The server says only that something may have changed, and this fetches the page again to compare. Nothing that is
// on the screen moves: a new item goes at the end of its list, one that has left fades where it stands, and
// anything else is offered as a link.

const main = document.querySelector("main");
const news = document.querySelector(".news a");
let source;
let isBehind = false;
let isFetching = false;

/** Puts a fresh copy in an element's place, if it takes the same room. */
function renew(old, fresh) {
  if (old.dataset.stamp === fresh.dataset.stamp) return;
  const { height } = old.getBoundingClientRect();
  // A form keeps the version that was read, and the keyboard keeps its place.
  if (!old.matches("form, :focus-within")) {
    old.replaceWith(fresh);
    if (fresh.getBoundingClientRect().height === height) return;
    fresh.replaceWith(old);
  }
  news.hidden = false;
}

function merge(list, fresh) {
  const arrivals = new Map([...fresh.children].map((item) => [item.id, item]));
  for (const item of [...list.children]) {
    const copy = arrivals.get(item.id);
    arrivals.delete(item.id);
    item.classList.toggle("gone", !copy);
    item.inert = !copy;
    if (copy) renew(item, copy);
  }
  if (arrivals.size > 0) document.querySelector("[data-until-arrival]")?.remove();
  list.append(...arrivals.values());
}

async function compare() {
  const answer = await fetch(location.href, { redirect: "error" });
  if (!answer.ok) return;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  document.title = page.title;
  if (page.querySelector("main").dataset.stamp !== main.dataset.stamp) news.hidden = false;
  for (const part of main.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(part.id);
    if (fresh) (part.dataset.live === "list" ? merge : renew)(part, fresh);
  }
}

/** One fetch at a time, and a long page rests for longer between them. */
async function catchUp() {
  isBehind = true;
  if (isFetching) return;
  isFetching = true;
  while (isBehind) {
    isBehind = false;
    const started = performance.now();
    await compare().catch(() => {});
    await new Promise((wake) => setTimeout(wake, 500 + 5 * (performance.now() - started)));
  }
  isFetching = false;
}

/** A browser has few connections to one server, so a tab that is out of sight gives its own back. */
function listen() {
  source?.close();
  if (document.hidden) return;
  source = new EventSource(news.parentElement.dataset.source);
  source.onmessage = catchUp;
}

document.addEventListener("visibilitychange", listen);
listen();
