// Live updates. Every page works without them.
//
// The server says only that something may have changed, and this fetches the page again to compare. Nothing that is
// on the screen moves: a new item goes at the end of its list, one that has left fades where it stands, and
// anything else is offered as a link. Whatever goes wrong, it connects again, and says so until that has worked.

/** The server sends something every 15 seconds. */
const MAX_SILENCE = 40_000;
const MAX_RETRY_DELAY = 8_000;

const main = document.querySelector("main");
const news = document.querySelector(".news");
let source;
let timer;
let failures = 0;
let hasChanged = false;
let hasEnded = false;
let isBehind = false;
let isFetching = false;

/** Shows the link for a trouble. With no trouble, shows the link to what has changed, if anything has. */
function announce(trouble) {
  for (const link of news.children) link.hidden = link.dataset.trouble !== trouble || !(trouble || hasChanged);
}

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
  hasChanged = true;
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
  if ([...arrivals.values()].some((item) => item.getBoundingClientRect().top > innerHeight)) hasChanged = true;
}

async function compare() {
  const answer = await fetch(news.dataset.page, { redirect: "error", signal: AbortSignal.timeout(3 * MAX_SILENCE) });
  if (!answer.ok) throw new Error(answer.statusText);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  document.title = page.title;
  const { stamp } = page.querySelector("main").dataset;
  hasChanged ||= stamp !== main.dataset.stamp;
  hasEnded = stamp === undefined;
  for (const part of main.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(part.id);
    if (fresh) (part.dataset.live === "list" ? merge : renew)(part, fresh);
  }
  failures = 0;
  announce();
  if (hasEnded) hangUp();
}

/** One fetch at a time, and a long page rests for longer between them. */
async function catchUp() {
  isBehind = true;
  if (isFetching) return;
  isFetching = true;
  while (isBehind) {
    isBehind = false;
    const started = performance.now();
    await compare().catch(retry);
    await new Promise((wake) => setTimeout(wake, 500 + 5 * (performance.now() - started)));
  }
  isFetching = false;
}

function hangUp() {
  source?.close();
  clearTimeout(timer);
}

function expectMore() {
  clearTimeout(timer);
  timer = setTimeout(retry, MAX_SILENCE);
}

/** A browser has few connections to one server, so a tab that is out of sight gives its own back. */
function listen() {
  hangUp();
  if (document.hidden || hasEnded) return;
  source = new EventSource(news.dataset.source);
  source.addEventListener("message", expectMore);
  source.addEventListener("alive", expectMore);
  source.addEventListener("message", catchUp);
  source.addEventListener("error", retry);
  expectMore();
}

/** A browser connects again by itself only after some failures. One alone is not worth a word. */
async function retry() {
  hangUp();
  if (hasEnded) return;
  failures += 1;
  timer = setTimeout(listen, Math.min(500 * 2 ** failures, MAX_RETRY_DELAY));
  if (failures < 2) return;
  const asked = { method: "HEAD", redirect: "manual", signal: AbortSignal.timeout(MAX_RETRY_DELAY) };
  const answer = await fetch(news.dataset.source, asked).catch(() => null);
  if (failures > 0) announce(answer?.type === "opaqueredirect" ? "signed-out" : "stopped");
}

document.addEventListener("visibilitychange", listen);
listen();
