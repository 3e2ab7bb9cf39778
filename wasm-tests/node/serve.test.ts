import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, scratchFolder } from "../support/command.ts";
import { startServer } from "../support/running-server.ts";

/** The command beside a one-page site, since these tests also run when the site is not built. */
function installedCommand() {
  const folder = scratchFolder();
  cpSync("dist/node", join(folder, "node"), { recursive: true });
  mkdirSync(join(folder, "site"));
  writeFileSync(join(folder, "site/index.html"), "the app");
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  return join(folder, "node/cli.js");
}

const serve = (...args) =>
  spawnSync(process.execPath, [COMMAND, "serve", ...args], { encoding: "utf8" });

test("serve gives the site, isolated, and nothing beside it", async () => {
  const command = installedCommand();
  const { port } = new URL(await startServer([command, "serve", "--port", "0"]));
  const ask = async (path) =>
    (await once(get({ host: "127.0.0.1", port, path }), "response"))[0].resume();

  const { statusCode, headers } = await ask("/");
  expect(statusCode).toBe(200);
  expect(headers["cross-origin-opener-policy"]).toBe("same-origin");
  expect(headers["cross-origin-embedder-policy"]).toBe("require-corp");
  for (const path of ["/package.json", "/../package.json", "/%2e%2e/node/cli.js", "/%"]) {
    expect((await ask(path)).statusCode, path).toBe(404);
  }

  const second = spawnSync(process.execPath, [command, "serve", "--port", port], {
    encoding: "utf8",
  });
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining("is in use")]);
});

test.runIf(process.platform === "linux")("serve listens on 127.0.0.1 alone", async () => {
  const { port } = new URL(await startServer([installedCommand(), "serve", "--port", "0"]));
  // A server on every address would hold this port on the second loopback address too.
  const neighbour = createServer().listen(Number(port), "127.0.0.2");
  await expect(once(neighbour, "listening")).resolves.toEqual([]);
  neighbour.close();
});

test("serve refuses a port that is not one", () => {
  const { status, stderr } = serve("--port", "http");
  expect([status, stderr]).toEqual([1, expect.stringContaining("whole number from 0 to 65535")]);
});
