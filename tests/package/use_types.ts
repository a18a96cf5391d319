// Type-checked by .ci/check_package.sh, where the package is installed.

import { catalog, openGame } from "coil-arcade";

const game = await openGame("lander", { fuel: 550 });
game.state().altitude satisfies number;
(await openGame("orbs", {}, { pilot: true })).autopilot(10) satisfies number;

// @ts-expect-error: a lander has no body
game.state().body;
// @ts-expect-error: there is no such tank
await openGame("lander", { fuel: 551 });
// @ts-expect-error: this is for the page alone
game.markEarly(1);
// @ts-expect-error: the core is no part of the library
catalog.lander.readState;
