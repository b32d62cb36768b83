// Each client is packed, installed with no network into an empty environment, and runs its README's example.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import { Ledger } from "../../tests/peers/ledger.js";
import { CLIENTS, PYTHON, readmeBlock, TOOLS, vote } from "./clients.js";

const run = promisify(execFile);

/** Each installs its client in an empty folder, checks the example's types, and returns the command that runs it. */
const INSTALLERS = {
  async python(cwd) {
    const [pip, python] = [join(TOOLS, "pip"), join(cwd, "venv/bin/python")];
    await run(pip, ["wheel", "--no-index", "--no-build-isolation", join(CLIENTS, "python")], { cwd });
    const [wheel] = await readdir(cwd);
    await run(PYTHON, ["-m", "venv", "--without-pip", "venv"], { cwd });
    await run(pip, ["--python", python, "install", "--no-index", wheel], { cwd });
    await writeFile(join(cwd, "example.py"), readmeBlock("python", "Example", "python"));
    await run(join(TOOLS, "mypy"), ["--strict", "--python-executable", python, "example.py"], { cwd });
    return [python, ["example.py"]];
  },

  async typescript(cwd) {
    await run("npm", ["pack", join(CLIENTS, "typescript")], { cwd });
    const [tarball] = await readdir(cwd);
    await writeFile(join(cwd, "package.json"), '{ "type": "module" }');
    await run("npm", ["install", "--offline", "--no-audit", `./${tarball}`], { cwd });
    await writeFile(join(cwd, "example.ts"), readmeBlock("typescript", "Example", "ts"));
    await run(join(CLIENTS, "node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "example.ts"], { cwd });
    return [process.execPath, ["example.js"]];
  },
};

describe("a package", { concurrency: true }, () => {
  for (const [client, install] of Object.entries(INSTALLERS)) {
    test(`${client}: it runs its README's example, and pays once`, { timeout: 300_000 }, async (t) => {
      const ledger = await Ledger.create(readmeBlock(client, "Example", "toml"));
      t.after(() => ledger.close());
      await ledger.serve();
      const cwd = join(ledger.home, "project");
      await mkdir(cwd);
      const command = await install(cwd);
      const env = { COUNTERSIGN_URL: ledger.url, COUNTERSIGN_TOKEN: ledger.tokens.shop };
      const example = () => run(...command, { cwd, env, signal: t.signal });

      const first = example();
      const { id } = await vote(first, ledger, "approve");

      assert.equal((await first).stdout, "Refunded 49.90 EUR for order 1042\n");
      assert.equal((await example()).stdout, `Not run: request ${id} was carried out already\n`);
    });
  }
});
