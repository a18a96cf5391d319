import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { inProject } from "../../../scripts/build/paths.ts";
import { scratchFolder } from "../../support/cli.ts";
import { upTo } from "../../support/property.ts";
import { clientOf } from "../client.ts";
import { eventually, makeRoom, QUICK_PARTY, refusal, startRoomSite, steps } from "./visitors.ts";

function blocksOf(file) {
  return [...readFileSync(inProject(file), "utf8").matchAll(/```nginx\n(.*?)```/gs)].map((
    [, block],
  ) => block);
}

const [ONE_SERVER, TWO_SERVERS] = blocksOf("docs/hosting.md");

/** Runs nginx on a block of the docs, with only its ports changed. */
async function startNginx(block, sites) {
  const free = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const address = `127.0.0.1:${free.addr.port}`;
  free.close();
  const hosts = sites.map(({ url }) => new URL(url).host);
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${join(folder, kind)};`);
  const http = block.replace(/127\.0\.0\.1:800\d/g, () => hosts.shift()).replace(
    "listen 80;",
    `listen ${address};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join(" ")} ${http} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    env: { PATH: `${Deno.env.get("PATH")}:/usr/sbin` },
  });
  await once(nginx, "spawn").catch(() => expect.unreachable("this test needs nginx; install it"));
  const [log, closed] = [nginx.stderr.setEncoding("utf8").toArray(), once(nginx, "close")];
  onTestFinished(() => nginx.kill() && closed);
  const site = clientOf(`http://${address}/coil/`);
  await Promise.race([
    eventually(() => site.request("healthz")),
    closed.then(async () => expect.unreachable(`nginx ended: ${await log}`)),
  ]);
  return { ...site, origin: `http://${address}` };
}

test("two servers behind nginx share out rooms, and each room is always found", async () => {
  const sites = await Promise.all(upTo(2).map(() => startRoomSite({}, { trustProxy: true })));
  const proxy = await startNginx(TWO_SERVERS, sites);
  const rooms = await Promise.all(
    upTo(24).map(async (number) => {
      // In lower case, so that each request is redirected, perhaps by the other server.
      const room = await makeRoom(proxy, QUICK_PARTY, `room${number}`);
      const ann = await room.enter({ name: "Ann" }, {
        origin: proxy.origin,
        followRedirects: true,
      });
      expect((await room.start()).body.players).toMatchObject([{ name: "Ann", connected: true }]);
      await steps(ann, 2);
      const homes = await Promise.all(sites.map((site) => site.request(`api/rooms/ROOM${number}`)));
      expect(homes.map(({ status }) => status).sort()).toEqual([200, 404]);
      return { code: `ROOM${number}`, ann, home: homes.findIndex(({ status }) => status === 200) };
    }),
  );
  const [stopped, running] = [0, 1].map((server) => rooms.find(({ home }) => home === server));

  await sites[0].stop();
  expect(await stopped.ann.next("refused")).toEqual(refusal("stopping", true));
  await steps(running.ann, 2);
  const again = await makeRoom(proxy, QUICK_PARTY, stopped.code);
  expect((await again.join("Ann")).answer.type).toBe("welcome");
});

test("one server behind nginx takes a long level and its own page's socket, and tells no addresses", async () => {
  // Even when --trust-proxy has been forgotten.
  const proxy = await startNginx(`server { listen 80; ${ONE_SERVER} }`, [await startRoomSite()]);
  const level = `length: 1\n.S.E\n${`${"#".repeat(1024)}\n`.repeat(1023)}`;
  const room = await makeRoom(proxy, { mode: "trial", options: { level } });
  const { answer } = await room.host({ origin: proxy.origin });
  expect([answer.isHost, answer.addresses]).toEqual([true, undefined]);
  await expect(room.host({ origin: "http://games.test" })).rejects.toThrow("403");
});

test("the changelog's lines for a proxy are in both configurations", () => {
  const lines = blocksOf("CHANGELOG.md")[0].trim().split(/\s*\n\s*/);
  for (const block of [ONE_SERVER, TWO_SERVERS]) {
    expect(block.split(/\s*\n\s*/)).toEqual(expect.arrayContaining(lines));
  }
});
