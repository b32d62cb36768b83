// A browser with no scripts, one HTTP exchange at a time.

/** Keeps cookies, follows redirects and posts forms. */
export class Client {
  cookies = new Map();

  constructor(ledger) {
    this.home = ledger.url;
  }

  async go(address, fields, method = fields ? "POST" : "GET") {
    const url = new URL(address, this.home);
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const body = fields && new URLSearchParams(fields);
    const answer = await fetch(url, { method, body, headers: { cookie }, redirect: "manual" });
    for (const line of answer.headers.getSetCookie()) this.cookies.set(...line.match(/^(.*?)=([^;]*)/).slice(1));
    const next = answer.headers.get("location") ?? answer.headers.get("refresh")?.replace("0; url=", "");
    const html = await answer.text();
    const page = next ? await this.go(new URL(next, url)) : { url, status: answer.status, html, hops: [] };
    return { ...page, hops: [url, ...page.hops] };
  }

  /** Posts the first form whose markup holds `sign`. */
  submit(page, sign, fields = {}) {
    const form = page.html.match(/<form.*?<\/form>/gs).find((form) => form.includes(sign));
    const hidden = [...form.matchAll(/type="hidden" name="(.*?)" value="(.*?)"/g)].map((match) => match.slice(1));
    const action = new URL(form.match(/action="(.*?)"/)?.[1] ?? "", page.url);
    return this.go(action, { ...Object.fromEntries(hidden), ...fields });
  }

  /** As far as the page that the provider returns to. */
  async logIn(account, start = "/") {
    return this.submit(await this.submit(await this.go(start), "Example ID"), "Log in", { account });
  }

  async signIn(account, start) {
    return this.submit(await this.logIn(account, start), "Finish");
  }

  async name() {
    const { html } = await this.go("/");
    return html.match(/action="\/sign-out".*?<bdi>(.*?)</)?.[1];
  }
}
